using System;
using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>
    /// Decides which moment a client sees. With a ship it is the predicted tick: what it sees is what hits it.
    /// </summary>
    internal sealed class Viewpoint
    {
        /// <summary>How far past the last patch a client without a ship keeps extrapolating, before it waits.</summary>
        private const int MaxWatchAheadTicks = 4 * Constants.TicksPerPatch;
        /// <summary>The share of its error that a watcher's clock makes up at each frame.</summary>
        private const double ClockPull = 0.1;

        private readonly InputPump pump;
        private readonly Smoother smoother = new Smoother();
        private readonly Stage stage = new Stage();
        private readonly SceneBuilder builder;
        private readonly Prediction prediction;
        private readonly Action<BodyView> smooth;
        // Each ship's, in the last two patches.
        private Dictionary<int, Point> velocities = new(8);
        private Dictionary<int, Point> earlierVelocities = new(8);
        /// <summary>Inputs are only sent in frames, so a prediction made at a patch ends with the same input.</summary>
        private LastStep? latest;
        /// <summary>How far the patches since the last frame have moved the own ship.</summary>
        private Point jump;
        private bool hasNewPatch;
        private double patchMs;
        private (double Tick, double AtMs) clock;

        public Viewpoint(InputPump pump, SceneBuilder builder)
        {
            (this.pump, this.builder) = (pump, builder);
            prediction = new Prediction(stage);
            smooth = body => smoother.Smooth(body, latest != null && body.Id == prediction.Seat ? jump : null);
        }

        /// <summary>How far the last patch moved the own ship from where it had been predicted, in units.</summary>
        public double PredictionError { get; private set; }

        public int InputsInFlight => pump.InFlight;

        public void OnPatch(BossRoomState state, Kinds kinds, int seat)
        {
            hasNewPatch = true;
            (velocities, earlierVelocities) = (earlierVelocities, velocities);
            velocities.Clear();
            foreach (var (id, ship) in state.Ships) velocities[id] = Bodies.VelocityOf(ship);
            stage.Read(state, kinds);
            if (latest is not { } before || before.Run != state.Run || Predict(seat) is not { } own) return;
            var after = new LastStep(own, before.Progress, state.Run);
            PredictionError = before.End.DistanceTo(after.End);
            jump += after.Shown - before.Shown;
            latest = after;
        }

        /// <summary>The seat is 0 while inputs cannot be sent.</summary>
        public Scene Frame(BossRoomState state, Kinds kinds, int seat, double nowMs, in Controls controls)
        {
            stage.Read(state, kinds);
            if (hasNewPatch) patchMs = nowMs;
            var elapsed = seat != 0 && IsLive(state) ? pump.Pump(nowMs, controls) : 1;
            var own = Predict(seat);
            var progress = own != null && IsAtDashEdge(own) ? 0 : elapsed;
            latest = own == null ? null : new LastStep(own, progress, state.Run);
            var tick = own == null ? WatchedTick(state, nowMs) : own.Tick - (own.Path.Count > 1 ? 1 - progress : 0);
            // A body that is held still keeps its velocity, by which each patch would seem to have set it back.
            smoother.BeginFrame(nowMs, hasNewPatch && IsLive(state));
            var scene = builder.SceneAt(stage, tick, own, earlierVelocities, smooth);
            (hasNewPatch, jump) = (false, default);
            return scene;
        }

        /// <summary>
        /// Whether the server is stepping a run: one in play and not held, or the flight after a victory.
        /// </summary>
        private static bool IsLive(BossRoomState state) => state.Phase == "playing"
            ? state.Lobby.Hold == "none"
            : state.Phase == "victory" && state.Tick < state.Level.EndTick;

        /// <summary>
        /// Whether a dash has begun or ended with the one input since the last frame. This frame then shows the very
        /// moment, or a bullet that the dash just cleared would seem to hit, and one that hit just before to miss.
        /// </summary>
        private bool IsAtDashEdge(Prediction own) =>
            latest is { } before && before.Tick == own.Tick - 1 && before.IsDashing != own.Motion.IsDashing(own.Tick);

        private Prediction? Predict(int seat)
        {
            var state = stage.State;
            if (!IsLive(state) || state.Ships.Get(seat) is not { } ship) return null;
            prediction.Replay(seat, ship, pump.Pending());
            // On a fast link an input is confirmed before it is shown in full. Without its start, the ship would lurch.
            if (prediction.Path.Count == 1 && latest is { Start: { } start } before && before.Run == state.Run)
                prediction.Path.Insert(0, prediction.Position + start - before.End);
            return prediction;
        }

        /// <summary>Runs on by itself and leans towards the patches, so that their jitter does not show.</summary>
        private double WatchedTick(BossRoomState state, double nowMs)
        {
            if (!IsLive(state)) return state.Tick;
            double TicksSince(double thenMs) => (nowMs - thenMs) * Constants.TicksPerSecond / 1000;
            var running = clock.Tick + TicksSince(clock.AtMs);
            var leaning = running + (state.Tick + TicksSince(patchMs) - running) * ClockPull;
            clock = (Geometry.Clamp(leaning, state.Tick, state.Tick + MaxWatchAheadTicks), nowMs);
            return clock.Tick;
        }

        /// <summary>
        /// What is kept of a prediction: the step of its last input, and how much of that has been shown.
        /// </summary>
        private readonly struct LastStep
        {
            public readonly Point? Start;
            public readonly Point End;
            public readonly double Progress;
            public readonly long Tick;
            public readonly long Run;
            public readonly bool IsDashing;

            public LastStep(Prediction own, double progress, long run)
            {
                Start = own.Path.Count > 1 ? own.Path[^2] : null;
                (End, Progress, Tick, Run) = (own.Position, progress, own.Tick, run);
                IsDashing = own.Motion.IsDashing(own.Tick);
            }

            public Point Shown => (Start ?? End).Towards(End, Progress);
        }
    }
}

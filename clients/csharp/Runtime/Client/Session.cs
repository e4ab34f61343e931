using System;
using System.Collections.Generic;
using System.Threading.Tasks;

namespace Bossroom
{
    /// <summary>
    /// One stay in one room, over as many sockets as that takes. Get it from a <see cref="BossroomClient"/>, in whose
    /// <c>Update</c> its events fire.
    /// </summary>
    public sealed partial class Session : FightEvents
    {
        /// <summary>Far beyond this, a double is too coarse to add a tick to.</summary>
        private const double MaxMs = 1e15;

        private (Stage Stage, SceneBuilder Builder)? plainScenes;

        /// <summary>After each patch.</summary>
        public event Action? Change;

        public event Action<SessionStatus>? StatusChanged;

        /// <summary>The session is over. It comes once.</summary>
        public event Action<Closure>? Closed;

        /// <summary>Once for each run, and again only if a result that was not saved has changed.</summary>
        public event Action<ResultNotice>? ResultReceived;

        /// <summary>The latest lines of the trace, from a server started with <c>--dev</c>.</summary>
        public event Action<IReadOnlyList<string>>? Trace;

        /// <summary>A frame could not be decoded, and the session reconnects. The message is for your log.</summary>
        public event Action<string>? Error;

        /// <summary>The decoded state, as of the last patch. A reconnection replaces it.</summary>
        public BossRoomState State => room.State;

        /// <summary>The room's catalogue. An entry that has not been needed yet is a blank.</summary>
        public Kinds Kinds => loader.Kinds;

        /// <summary>Of the last run, once the server has sent it.</summary>
        public ResultNotice? Result => latest.Notice;

        /// <summary>Whether the link is up. Once closed, it stays so.</summary>
        public SessionStatus Status { get; private set; }

        /// <summary>Whether the state stands still until more of the catalogue has come, as for a large map.</summary>
        public bool IsLoading => Status == SessionStatus.Connected && room.Hold.IsWaiting;

        /// <summary>What others pass to <c>JoinRoom</c> or <c>Spectate</c>, unless this is a private party.</summary>
        public string RoomId => room.RoomId;

        /// <summary>Also the id of this client's ship. A spectator's is 0.</summary>
        public int Seat { get; private set; }

        /// <summary>Whether this player leads a private party, and so may choose the fight, start and kick.</summary>
        public bool IsLeader => Seat != 0 && State.Lobby.Leader == Seat;

        /// <summary>The link's figures as of now.</summary>
        public SessionStats Stats => new SessionStats
        {
            PingMs = meter.PingMs,
            BytesPerSecond = meter.BytesPerSecond,
            BytesReceived = meter.BytesReceived,
            PredictionError = viewpoint.PredictionError,
            InputsInFlight = viewpoint.InputsInFlight,
        };

        /// <summary>
        /// Call it once for each frame, at any rate. It sends the inputs that are due and returns everything drawable
        /// now: the own ship and its shots predicted, other bodies smoothed, and attacks as they will be when those
        /// inputs land. The scene is valid until the next frame.
        /// </summary>
        /// <exception cref="ArgumentOutOfRangeException">The time is no number of milliseconds.</exception>
        public Scene Frame(double nowMs, in Controls controls = default)
        {
            if (!(Math.Abs(nowMs) < MaxMs))
                throw new ArgumentOutOfRangeException(nameof(nowMs), "It must be in milliseconds.");
            if (!isStateSound) return frames.Scene;
            return viewpoint.Frame(State, Kinds, Status == SessionStatus.Connected ? Seat : 0, nowMs, controls);
        }

        /// <summary>
        /// Everything as it will be at a tick, which is at or a little after the state's own, with no prediction and
        /// no smoothing. The scene is valid until the next call, and leaves that of <see cref="Frame"/> alone.
        /// </summary>
        public Scene SceneAt(double tick)
        {
            var (stage, builder) = plainScenes ??= (new Stage(), new SceneBuilder());
            if (!isStateSound) return builder.Scene;
            stage.Read(State, Kinds);
            return builder.SceneAt(stage, tick);
        }

        /// <summary>From now on <see cref="Kinds"/> has no blanks, as for a list of all bosses.</summary>
        /// <exception cref="BossroomException">It could not be fetched.</exception>
        public async Task<Kinds> LoadCatalogue()
        {
            source.WantsWhole = true;
            // Parts that are already on their way are about to replace the kinds. All that comes after them is whole.
            await loop.Until(() => Status == SessionStatus.Closed || loader.HasWhole || !IsSwitchingKinds);
            try
            {
                await loop.When(loader.LoadWhole());
                return Kinds;
            }
            catch (Exception cause)
            {
                throw new BossroomException(NoCatalogue, cause);
            }
        }

        /// <summary>
        /// Closes the session at once, and gives up the seat. It ends when the server has answered, or after two
        /// seconds. While reconnecting, it makes one last try to tell the server, and does not wait for that.
        /// </summary>
        public Task Leave()
        {
            var isConnected = Status == SessionStatus.Connected;
            Close(new Closure("left", "You left the room."));
            return isConnected ? room.Leave() : Task.CompletedTask;
        }

        private bool IsSwitchingKinds => Status == SessionStatus.Reconnecting || loader.IsSwitching;

        private protected override void Report(Exception exception) => loop.Report(exception);
    }
}

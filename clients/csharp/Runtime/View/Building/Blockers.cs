using System;
using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>Another ship or an ally, which may stop a hostile bullet before it reaches the player.</summary>
    internal struct Blocker
    {
        public Point Position;
        public double Radius;
        /// <summary>No part of it gets further than this from its position.</summary>
        public double Span;
        /// <summary>Where its path starts among <see cref="Blockers.Steps"/>.</summary>
        public int FirstStep;
    }

    /// <summary>
    /// Those of the party but for the own ship, and where each is likely to be from the state's tick on.
    /// </summary>
    internal sealed class Blockers
    {
        private readonly List<StatusView> statuses = new(16);

        public List<Blocker> All { get; } = new(32);

        /// <summary>Each one's path, a step for each tick.</summary>
        public List<(Point Position, bool IsDashing)> Steps { get; } = new(256);

        public void Clear()
        {
            All.Clear();
            Steps.Clear();
        }

        /// <summary>The earlier velocities are each ship's, by seat, in the state before this one.</summary>
        public void Find(Stage stage, int ownSeat, double lastTick, Dictionary<int, Point> earlier)
        {
            var state = stage.State;
            var count = (int)Math.Max(0, Math.Floor(lastTick) - state.Tick) + 1;
            foreach (var (seat, ship) in state.Ships)
            {
                if (seat == ownSeat || ship.Downed || ship.Side != 0 || ship.Untargetable) continue;
                if (ship.AttachedTo != 0) Follow(Bodies.CourseOf(ship, state), count);
                else FlyOn(ship, stage, count, earlier.TryGetValue(seat, out var velocity) ? velocity : null);
                Add(stage.Kinds.Ships[ship.Kind].Radius, count);
            }
            foreach (var (_, ally) in state.Allies)
            {
                if (ally.Hp == 0 || ally.Untargetable) continue;
                Follow(new Course(Bodies.PositionOf(ally, state), Bodies.VelocityOf(ally), state.Tick), count);
                Add(ally.Radius, count);
            }
        }

        /// <summary>Of the path that was added last.</summary>
        private void Add(double radius, int count)
        {
            var first = Steps.Count - count;
            var (middle, furthest) = (Steps[first + count / 2].Position, 0.0);
            for (var step = first; step < Steps.Count; step++)
                furthest = Math.Max(furthest, middle.DistanceTo(Steps[step].Position));
            All.Add(new Blocker { Position = middle, Radius = radius, Span = radius + furthest, FirstStep = first });
        }

        private void Follow(in Course course, int count)
        {
            for (var step = 0; step < count; step++) Steps.Add((course.Extrapolate(course.Tick + step), false));
        }

        /// <summary>As if its player went on steering as they seem to.</summary>
        private void FlyOn(ShipState ship, Stage stage, int count, Point? earlier)
        {
            var (knownTick, motion) = (stage.State.Tick, Bodies.MotionOf(ship));
            var handling = Bodies.HandlingOf(ship, stage.Kinds.Ships[ship.Kind]);
            Statuses.Read(statuses, ship.Statuses, stage.Kinds, knownTick);
            var around = stage.SurroundingsAt(knownTick, Statuses.SpeedFactorOf(statuses));
            var velocity = motion.Body.Velocity;
            var change = earlier is { } before && !motion.IsDashing(knownTick) ? velocity - before : default;
            var move = LikelySteering(velocity, change, ship.Speed * around.SpeedFactor);
            var controls = new Controls { MoveX = move.X, MoveY = move.Y };
            for (var step = 0; step < count; step++)
            {
                (around.Tick, around.Walls) = (knownTick + step, stage.WallsAt(knownTick + step));
                if (step > 0) motion.StepOrDrive(controls, handling, around);
                Steps.Add((motion.Body.Position, motion.IsDashing(around.Tick)));
            }
        }

        /// <summary>
        /// A velocity changes along a straight line to the one that is wanted, which is mostly at full speed.
        /// </summary>
        private static Point LikelySteering(Point velocity, Point change, double speed)
        {
            if (speed == 0) return default;
            var move = velocity * (1 / speed);
            var throttle = move.Length;
            if (change.Length < 1 || throttle == 0 || Math.Abs(throttle - 1) < 0.001) return move;
            var towards = change * (1 / change.Length);
            // Where that line next meets full speed or, if it does not, comes nearest.
            var nearest = -move.Dot(towards);
            var half = Math.Sqrt(Math.Max(0, nearest * nearest + 1 - throttle * throttle));
            return move + towards * Math.Max(0, throttle > 1 ? nearest - half : nearest + half);
        }
    }
}

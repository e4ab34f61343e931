using System;

namespace Bossroom
{
    /// <summary>How a ship flies. Speeds are units a second.</summary>
    internal struct Handling
    {
        public double Radius;
        public double Speed;
        public double Acceleration;
        public double DashSpeed;
        public double DashTicks;
        public double DashCooldownTicks;
    }

    /// <summary>What a ship flies through at one tick.</summary>
    internal struct Surroundings
    {
        public double Tick;
        public Bounds Bounds;
        public Terrain Terrain;
        /// <summary>Those of the map, with its doors as they are at this tick.</summary>
        public Walls? Walls;
        /// <summary>The product of the ship's slows and hastes. At 0 it cannot dash either.</summary>
        public double SpeedFactor;
    }

    /// <summary>A ship in flight. The server and every client's prediction run exactly this.</summary>
    internal struct ShipMotion
    {
        /// <summary>A drive is taken in strides this short, so that it does not jump an obstacle.</summary>
        private const double MaxStride = 25;
        /// <summary>More than the fastest drive takes, so that a damaged state cannot hang a frame.</summary>
        private const double MaxStrides = 16;

        public Mover Body;
        /// <summary>A drift on top of its own velocity.</summary>
        public Point Pull;
        public double DashEndTick;
        public double DashReadyTick;
        /// <summary>
        /// A velocity that takes the place of its steering until <see cref="DriveEndTick"/>, as in a lunge.
        /// </summary>
        public Point Drive;
        public double DriveEndTick;

        /// <summary>A status's multiplier at a stack count: a 0.8 slow gives 0.6 at two stacks.</summary>
        public static double StackedFactor(double factor, double stacks) => Math.Max(0, 1 + (factor - 1) * stacks);

        public static Point VelocityTo(Point from, Point to, double ticks) =>
            (to - from) * (Constants.TicksPerSecond / ticks);

        public readonly bool IsDashing(double tick) => tick < DashEndTick;

        /// <summary>Moves it from the tick before to that of its surroundings.</summary>
        public void Step(in Controls controls, in Handling handling, in Surroundings around)
        {
            if (controls.Dash && around.Tick >= DashReadyTick && around.SpeedFactor > 0)
                StartDash(controls, handling, around.Tick);
            if (!IsDashing(around.Tick)) Steer(controls, handling.Speed * around.SpeedFactor, handling.Acceleration);
            Move(Ticks.Seconds, handling.Radius, around);
        }

        /// <summary>
        /// A step, unless it is driven. It comes out of a drive at the speed that its controls ask for.
        /// </summary>
        public void StepOrDrive(in Controls controls, in Handling handling, in Surroundings around)
        {
            if (around.Tick >= DriveEndTick)
            {
                Step(controls, handling, around);
                return;
            }
            double strides = Geometry.Clamp(Math.Ceiling(Drive.Length * Ticks.Seconds / MaxStride), 1, MaxStrides);
            for (int stride = 0; stride < strides; stride++)
            {
                Body.Velocity = Drive;
                Move(Ticks.Seconds / strides, handling.Radius, around);
            }
            if (around.Tick + 1 >= DriveEndTick)
                Body.Velocity = WantedVelocity(controls, handling.Speed * around.SpeedFactor);
        }

        /// <summary>For so many steps after this tick.</summary>
        public void StartDrive(Point velocity, double ticks, double tick)
        {
            Point limited = velocity * Math.Min(1, Constants.MaxShipDriveSpeed / velocity.Length);
            Drive = new Point((float)limited.X, (float)limited.Y);
            DriveEndTick = tick + ticks + 1;
            DashEndTick = Math.Min(DashEndTick, tick + 1);
        }

        /// <summary>Sets it down at rest, out of any dash or drive.</summary>
        public void PutAt(Point position)
        {
            Body = new Mover(position, default);
            DashEndTick = DriveEndTick = 0;
        }

        private static Point WantedVelocity(in Controls controls, double speed)
        {
            var move = new Point(controls.MoveX, controls.MoveY);
            return move * (speed / Math.Max(1, move.Length));
        }

        private void StartDash(in Controls controls, in Handling handling, double tick)
        {
            bool isSteering = controls.MoveX != 0 || controls.MoveY != 0;
            double heading = isSteering ? Math.Atan2(controls.MoveY, controls.MoveX) : controls.Aim;
            Body.Velocity = default(Point).PointAt(heading, handling.DashSpeed);
            DashEndTick = tick + handling.DashTicks;
            DashReadyTick = tick + handling.DashCooldownTicks;
        }

        private void Steer(in Controls controls, double speed, double acceleration)
        {
            Point change = WantedVelocity(controls, speed) - Body.Velocity;
            Body.Velocity += change * (1 / Math.Max(1, change.Length / (acceleration * Ticks.Seconds)));
        }

        private void Move(double seconds, double radius, in Surroundings around)
        {
            Point from = Body.Position;
            Body.Position += (Body.Velocity + Pull) * seconds;
            around.Terrain.Slide(ref Body, radius, around.Tick);
            Body.Confine(radius, around.Bounds);
            // Last, so that nothing pushes it into one.
            around.Walls?.Slide(ref Body, from, radius, flies: false);
        }
    }
}

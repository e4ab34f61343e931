namespace Bossroom
{
    /// <summary>Reads a body's motion from the state.</summary>
    internal static class Bodies
    {
        /// <summary>The state of an enemy, an ally or a neutral.</summary>
        public static EnemyState? OtherBodyOf(BossRoomState state, int id) =>
            state.Enemies.Get(id) ?? state.Allies.Get(id) ?? state.Neutrals.Get(id);

        public static Course CourseOf(EnemyState body, BossRoomState state) =>
            Course.Of(new Point(body.X, body.Y), VelocityOf(body), body.CourseTickLow, state.Tick);

        /// <summary>A ship that is carried goes where its carrier does.</summary>
        public static Course CourseOf(ShipState ship, BossRoomState state)
        {
            var velocity = VelocityOf(ship) + new Point(ship.PullX, ship.PullY);
            if (OtherBodyOf(state, ship.AttachedTo) is { } body) velocity = VelocityOf(body);
            else if (state.Ships.Get(ship.AttachedTo) is { } other) velocity = VelocityOf(other);
            return new Course(PositionOf(ship), velocity, state.Tick);
        }

        /// <summary>Where it is at the state's own tick.</summary>
        public static Point PositionOf(EnemyState body, BossRoomState state) =>
            CourseOf(body, state).Extrapolate(state.Tick);

        public static Point PositionOf(ShipState ship) => new Point(ship.X, ship.Y);

        public static Point VelocityOf(EnemyState body) => new Point(body.Vx, body.Vy);

        public static Point VelocityOf(ShipState ship) => new Point(ship.Vx, ship.Vy);

        public static Handling HandlingOf(ShipState ship, ShipKind kind) => new Handling
        {
            Radius = kind.Radius,
            Speed = ship.Speed,
            Acceleration = kind.Acceleration,
            DashSpeed = kind.DashSpeed,
            DashTicks = kind.DashTicks,
            DashCooldownTicks = kind.DashCooldownTicks,
        };

        public static ShipMotion MotionOf(ShipState ship) => new ShipMotion
        {
            Body = new Mover(PositionOf(ship), VelocityOf(ship)),
            Pull = new Point(ship.PullX, ship.PullY),
            DashEndTick = ship.DashEndTick,
            DashReadyTick = ship.DashReadyTick,
            Drive = new Point(ship.DriveX, ship.DriveY),
            DriveEndTick = ship.DriveEndTick,
        };
    }
}

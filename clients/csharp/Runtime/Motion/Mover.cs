namespace Bossroom
{
    internal struct Mover
    {
        public Point Position;
        public Point Velocity;

        public Mover(Point position, Point velocity) => (Position, Velocity) = (position, velocity);

        /// <summary>Takes away the part of its velocity that goes against the normal.</summary>
        public void CancelSpeedAgainst(Point normal)
        {
            double along = Velocity.Dot(normal);
            if (along < 0) Velocity -= normal * (along / normal.Dot(normal));
        }

        /// <summary>Puts it back inside the bounds, and cancels its speed into their wall.</summary>
        public void Confine(double radius, in Bounds bounds)
        {
            if (bounds.IsInside(Position, radius)) return;
            Point inside = bounds.NearestInside(Position, radius);
            if (bounds.Shape == BoundsShape.Circle)
            {
                CancelSpeedAgainst(bounds.Position - Position);
            }
            else
            {
                CancelSpeedAgainst(new Point(inside.X - Position.X, 0));
                CancelSpeedAgainst(new Point(0, inside.Y - Position.Y));
            }
            Position = inside;
        }
    }
}

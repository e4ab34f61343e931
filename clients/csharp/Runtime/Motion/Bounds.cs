using System;

namespace Bossroom
{
    /// <summary>The outline of an arena.</summary>
    public enum BoundsShape
    {
        /// <summary>A rectangle along the axes.</summary>
        Rect,
        /// <summary>A circle, whose radius is the half width.</summary>
        Circle,
    }

    /// <summary>The space that ships and bullets may use.</summary>
    public readonly struct Bounds
    {
        internal static readonly Bounds OpenWorld =
            new Bounds(BoundsShape.Rect, default, Constants.WorldHalfSize, Constants.WorldHalfSize);

        internal Bounds(BoundsShape shape, Point centre, double halfWidth, double halfHeight) =>
            (Shape, Position, HalfWidth, HalfHeight) = (shape, centre, halfWidth, halfHeight);

        /// <summary>A rectangle or a circle.</summary>
        public BoundsShape Shape { get; }
        /// <summary>Its centre.</summary>
        public Point Position { get; }
        /// <summary>Also a circle's radius.</summary>
        public double HalfWidth { get; }
        /// <summary>From the centre to the top of a rectangle.</summary>
        public double HalfHeight { get; }

        /// <summary>Whether a point is at least <c>inset</c> inside. The edge counts as inside.</summary>
        public bool IsInside(Point point, double inset = 0)
        {
            Point offset = point - Position;
            if (Shape == BoundsShape.Circle) return offset.Length <= HalfWidth - inset;
            return Math.Abs(offset.X) <= HalfWidth - inset && Math.Abs(offset.Y) <= HalfHeight - inset;
        }

        /// <summary>The nearest point that is <c>inset</c> inside: the centre, on each axis that has no room.</summary>
        public Point NearestInside(Point point, double inset = 0)
        {
            double roomX = Math.Max(0, HalfWidth - inset);
            if (Shape == BoundsShape.Rect)
            {
                double roomY = Math.Max(0, HalfHeight - inset);
                return new Point(
                    Geometry.Clamp(point.X, Position.X - roomX, Position.X + roomX),
                    Geometry.Clamp(point.Y, Position.Y - roomY, Position.Y + roomY));
            }
            double offset = Position.DistanceTo(point);
            return offset <= roomX ? point : Position.Towards(point, roomX / offset);
        }

        /// <summary>An arena that shrinks steadily, from a scale of these bounds to themselves.</summary>
        internal Bounds ClosingAt(double startScale, double startTick, double lockTick, double tick)
        {
            double remaining = tick >= lockTick ? 0 : Math.Min(1, (lockTick - tick) / (lockTick - startTick));
            double scale = 1 + (startScale - 1) * remaining;
            return new Bounds(Shape, Position, HalfWidth * scale, HalfHeight * scale);
        }
    }
}

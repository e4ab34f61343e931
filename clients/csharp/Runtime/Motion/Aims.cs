using System;
using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>A body that an ability can be aimed at.</summary>
    internal readonly struct Ally
    {
        public readonly int Id;
        public readonly Point Position;

        public Ally(int id, Point position) => (Id, Position) = (id, position);
    }

    /// <summary>What a player's controls point at.</summary>
    internal static class Aims
    {
        /// <summary>For controls that give no distance, and an ability that has no range.</summary>
        private const double UsualAimDistance = 400;
        /// <summary>An ally may have moved by this much since its healer saw it in range.</summary>
        private const double AllySlack = 60;

        public static Point AimedPoint(Point ship, in Controls controls, double range, in Bounds bounds)
        {
            double usual = double.IsInfinity(range) ? UsualAimDistance : range;
            double wanted = controls.AimDistance != 0 ? controls.AimDistance : usual;
            return bounds.NearestInside(ship.PointAt(controls.Aim, Math.Min(wanted, range)));
        }

        /// <summary>The one that the controls name, or else the one in range that is nearest to the aim.</summary>
        public static Ally? AimedAlly(
            List<Ally> allies, Point ship, in Controls controls, double range, in Bounds bounds)
        {
            Point point = AimedPoint(ship, controls, range, bounds);
            Ally? nearest = null;
            double least = double.PositiveInfinity;
            foreach (Ally ally in allies)
            {
                double reach = ship.DistanceTo(ally.Position);
                if (ally.Id == controls.Ally) return reach <= range + AllySlack ? ally : (Ally?)null;
                double gap = point.DistanceTo(ally.Position);
                if (reach <= range && gap < least) (nearest, least) = (ally, gap);
            }
            return nearest;
        }

        /// <summary>
        /// Where a lunge or a blink ends: along the angle or, if it has a goal, as near to that as it gets.
        /// </summary>
        public static Point Destination(Point from, double angle, double reach, Point? goal) =>
            goal is Point to
                ? from.PointAt(from.AngleTo(to), Math.Min(reach, from.DistanceTo(to)))
                : from.PointAt(angle, reach);
    }
}

using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>Where a door that closes on a ship puts it.</summary>
    internal sealed class Doorways
    {
        /// <summary>How far from a ship's edge a door's faces are looked for.</summary>
        private const double Reach = 128;
        /// <summary>So that rounding a position does not put it back into the door.</summary>
        private const double Spare = 1;
        /// <summary>A ship that has slid along a wall may be this far into it.</summary>
        private const double Touch = 0.01;

        private readonly List<Segment> faces = new List<Segment>(32);
        private readonly List<Segment> near = new List<Segment>(32);

        /// <summary>
        /// Straight out through the nearest face with room behind it. Null if it is not caught, or none will do.
        /// </summary>
        public Point? WayOut(MapKind map, Walls before, Walls after, Point ship, double radius)
        {
            if (!IsInSolidDoor(map, after, ship) && !Overlaps(after, ship, radius - Touch, doorsOnly: true))
                return null;
            after.Near(ship, radius + Reach, faces);
            Point? best = null;
            foreach (var face in faces)
            {
                if (face.Door < 0) continue;
                var (normal, gap) = face.NormalAt(ship);
                for (var side = 1; side >= -1; side -= 2)
                {
                    var spot = ship + normal * (side * (face.Radius + radius + Spare) - gap - face.Radius);
                    if (best is { } known && ship.DistanceTo(known) <= ship.DistanceTo(spot)) continue;
                    var fits = !Overlaps(after, spot, radius - 2 * Touch, doorsOnly: false)
                        && !IsInSolidDoor(map, after, spot);
                    if (fits && before.IsClear(ship, spot, Spare, flies: false)) best = spot;
                }
            }
            return best;
        }

        private static bool IsInSolidDoor(MapKind map, Walls walls, Point point)
        {
            foreach (var outline in map.Outlines)
                if (outline.Filled && outline.Door >= 0 && !walls.IsOpen(outline.Door) && outline.Holds(point))
                    return true;
            return false;
        }

        private bool Overlaps(Walls walls, Point centre, double radius, bool doorsOnly)
        {
            walls.Near(centre, radius, near);
            foreach (var wall in near)
                if ((wall.Door >= 0 || !doorsOnly) && wall.NormalAt(centre).Gap < radius) return true;
            return false;
        }
    }
}

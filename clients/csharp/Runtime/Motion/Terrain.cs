using System;
using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>A solid circle. A floater swings by its drift to either side, once every <c>DriftTicks</c>.</summary>
    internal struct Obstacle
    {
        public int Id;
        public Point Position;
        public double Radius;
        public Point Drift;
        public double DriftTicks;
        /// <summary>It is the footprint of a solid body.</summary>
        public bool IsBody;

        public readonly Point At(double tick) =>
            DriftTicks == 0 ? Position : Position + Drift * Math.Sin(Geometry.FullTurn * tick / DriftTicks);
    }

    /// <summary>Obstacles by grid cell. It keeps its arrays when they change, as each solid body makes them.</summary>
    internal sealed class Terrain
    {
        private const int CellSize = 256;
        private const int CellsASide = 2 * ((Constants.WorldHalfSize + CellSize - 1) / CellSize);
        private static readonly Comparison<Obstacle> ById = (a, b) => a.Id.CompareTo(b.Id);

        /// <summary>For each cell, the first of its chain of links. Link 0 ends a chain.</summary>
        private readonly int[] firstLinks = new int[CellsASide * CellsASide];
        private readonly List<(int Obstacle, int Next)> links = new List<(int, int)>(1024);

        /// <summary>Call <see cref="Index"/> after changing them.</summary>
        public List<Obstacle> All { get; } = new List<Obstacle>(64);

        public void Index()
        {
            All.Sort(ById);
            Array.Clear(firstLinks, 0, firstLinks.Length);
            links.Clear();
            links.Add(default);
            // Backwards, so that each chain is in the order of ids, in which the server meets them.
            for (int index = All.Count - 1; index >= 0; index--) Link(index);
        }

        /// <summary>Pushes a body out of each obstacle that it overlaps.</summary>
        public void Slide(ref Mover body, double radius, double tick)
        {
            for (int link = FirstLinkAt(body.Position); link != 0; link = links[link].Next)
            {
                Obstacle obstacle = All[links[link].Obstacle];
                Point centre = obstacle.At(tick);
                Point away = body.Position - centre;
                double offset = away.Length;
                double clearance = obstacle.Radius + radius;
                if (offset >= clearance) continue;
                Point normal = offset == 0 ? new Point(1, 0) : new Point(away.X / offset, away.Y / offset);
                body.Position = centre + normal * clearance;
                body.CancelSpeedAgainst(normal);
            }
        }

        /// <summary>
        /// Whether a bullet's step meets an obstacle. A solid body does not stop what it fires itself.
        /// </summary>
        public bool Stops(Point origin, Point from, Point to, double radius, double tick)
        {
            for (int link = FirstLinkAt(to); link != 0; link = links[link].Next)
            {
                Obstacle obstacle = All[links[link].Obstacle];
                Point centre = obstacle.At(tick);
                if (!Geometry.Meets(from - centre, to - centre, obstacle.Radius + radius)) continue;
                if (!obstacle.IsBody || origin.DistanceTo(obstacle.Position) > obstacle.Radius) return true;
            }
            return false;
        }

        private static int CellOf(double coordinate) =>
            Geometry.CellOf(coordinate + CellsASide / 2 * CellSize, CellSize, CellsASide);

        private int FirstLinkAt(Point point) => firstLinks[CellOf(point.X) * CellsASide + CellOf(point.Y)];

        private void Link(int index)
        {
            Obstacle obstacle = All[index];
            Point centre = obstacle.Position;
            double reachX = obstacle.Radius + Math.Abs(obstacle.Drift.X) + Constants.TerrainReach;
            double reachY = obstacle.Radius + Math.Abs(obstacle.Drift.Y) + Constants.TerrainReach;
            for (int column = CellOf(centre.X - reachX); column <= CellOf(centre.X + reachX); column++)
            {
                for (int row = CellOf(centre.Y - reachY); row <= CellOf(centre.Y + reachY); row++)
                {
                    ref int first = ref firstLinks[column * CellsASide + row];
                    links.Add((index, first));
                    first = links.Count - 1;
                }
            }
        }
    }
}

using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>A line of walls.</summary>
    public sealed class Outline
    {
        internal Outline(Json json)
        {
            Points = json["points"].ToList(number => number.AsDouble());
            Radius = json["radius"].AsDouble();
            (Filled, Low) = (json["filled"].AsBool(), json["low"].AsBool());
            Door = json["door"].AsInt(-1);
        }

        /// <summary>The x and then the y of each corner.</summary>
        public ReadOnlyList<double> Points { get; }
        /// <summary>Half its thickness.</summary>
        public double Radius { get; }
        /// <summary>It is closed, and runs clockwise round what is solid and anticlockwise round a hole.</summary>
        public bool Filled { get; }
        /// <summary>It stops only those who walk, as a pit does.</summary>
        public bool Low { get; }
        /// <summary>The index of the door that it is part of, or -1.</summary>
        public int Door { get; }

        private int Corners => Points.Count / 2;

        internal IEnumerable<Segment> Segments()
        {
            for (var index = 0; index < (Filled ? Corners : Corners - 1); index++)
                yield return new Segment(Corner(index), Corner(index + 1), Radius, Low, Door);
        }

        /// <summary>Whether it winds round a point.</summary>
        internal bool Holds(Point point)
        {
            var turns = 0;
            for (var index = 0; index < Corners; index++)
            {
                var (from, to) = (Corner(index), Corner(index + 1));
                if ((from.Y <= point.Y) == (to.Y <= point.Y)) continue;
                if (point.X < from.X + (to.X - from.X) * (point.Y - from.Y) / (to.Y - from.Y))
                    turns += to.Y > from.Y ? 1 : -1;
            }
            return turns != 0;
        }

        private Point Corner(int index) => new Point(Points[index % Corners * 2], Points[index % Corners * 2 + 1]);
    }
}

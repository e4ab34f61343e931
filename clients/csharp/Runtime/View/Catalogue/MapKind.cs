using System;
using System.Collections.Generic;
using System.Linq;

namespace Bossroom
{
    /// <summary>A map's walls and doors. Its edge is a wall too.</summary>
    public sealed class MapKind
    {
        private const int MaxLayouts = 32;

        private readonly List<Walls> layouts = new List<Walls>();
        private SegmentGrid? grid;

        internal MapKind(Json entry)
        {
            var geometry = Json.Parse(entry["geometry"].AsString("{}"));
            Id = entry["id"].AsString();
            Art = entry["art"].AsStringOrNull();
            HalfWidth = Math.Clamp(geometry["halfWidth"].AsDouble(), 0, Constants.WorldHalfSize);
            HalfHeight = Math.Clamp(geometry["halfHeight"].AsDouble(), 0, Constants.WorldHalfSize);
            Outlines = geometry["outlines"].ToList(outline => new Outline(outline));
            Doors = geometry["doors"].ToList(door =>
                new DoorView { Name = door["name"].AsString(), Open = door["open"].AsBool() });
        }

        public string Id { get; }
        /// <summary>The name of the asset that holds its tile layers, if it has images.</summary>
        public string? Art { get; }
        public double HalfWidth { get; }
        public double HalfHeight { get; }
        public ReadOnlyList<Outline> Outlines { get; }
        /// <summary>As each starts.</summary>
        public ReadOnlyList<DoorView> Doors { get; }

        /// <summary>Its walls, with each door open or not. The same doors give the same object.</summary>
        internal Walls LayoutOf(List<bool> open)
        {
            foreach (var layout in layouts)
                if (Matches(layout.Open, open)) return layout;
            if (layouts.Count == MaxLayouts) layouts.RemoveAt(0);
            grid ??= new SegmentGrid(AllSegments(), HalfWidth, HalfHeight);
            layouts.Add(new Walls(grid, open.ToArray()));
            return layouts[^1];
        }

        private static bool Matches(bool[] known, List<bool> open)
        {
            for (var door = 0; door < known.Length; door++)
                if (known[door] != open[door]) return false;
            return true;
        }

        /// <summary>
        /// In the server's order: the outlines' walls, and then the edge's top, right, bottom and left.
        /// </summary>
        private Segment[] AllSegments()
        {
            var (x, y) = (HalfWidth, HalfHeight);
            var edge = new Outline(Json.Map(("points", Json.List(-x, -y, x, -y, x, y, -x, y)), ("filled", true)));
            return Outlines.Append(edge).SelectMany(outline => outline.Segments()).ToArray();
        }
    }
}

using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>What a state's bodies move among: the bounds, the terrain and a map's walls, at any tick.</summary>
    internal sealed class Stage
    {
        private readonly List<bool> openDoors = new List<bool>(32);
        private long terrainRevision;
        /// <summary>Set while no door is about to change.</summary>
        private Walls? steadyWalls;

        public BossRoomState State { get; private set; } = new BossRoomState();

        public Kinds Kinds { get; private set; } = new Kinds();

        public Terrain Terrain { get; } = new Terrain();

        public MapKind? Map { get; private set; }

        /// <summary>Call it before anything else, whenever the state may have changed.</summary>
        public void Read(BossRoomState state, Kinds kinds)
        {
            if (state != State || state.TerrainRevision != terrainRevision) IndexTerrain(state);
            (State, Kinds, terrainRevision) = (state, kinds, state.TerrainRevision);
            Map = kinds.Maps.ItemOrDefault(state.Map.Kind);
            steadyWalls = null;
            foreach (var door in state.Map.Doors)
                if (door.ChangeTick > state.Tick) return;
            steadyWalls = WallsAt(state.Tick);
        }

        public Bounds BoundsAt(double tick) => BoundsOf(State.Arena, tick);

        public static Bounds BoundsOf(ArenaState arena, double tick)
        {
            if (arena.State == "none") return Bounds.OpenWorld;
            var shape = arena.Shape == "circle" ? BoundsShape.Circle : BoundsShape.Rect;
            return new Bounds(shape, new Point(arena.X, arena.Y), arena.HalfWidth, arena.HalfHeight)
                .ClosingAt(arena.StartScale, arena.StartTick, arena.LockTick, tick);
        }

        public Walls? WallsAt(double tick)
        {
            if (Map == null || steadyWalls != null) return steadyWalls;
            openDoors.Clear();
            for (var door = 0; door < Map.Doors.Count; door++) openDoors.Add(IsOpenAt(door, tick));
            return Map.LayoutOf(openDoors);
        }

        public bool IsOpenAt(int door, double tick) =>
            State.Map.Doors.ItemOrDefault(door) is { } known && Walls.IsOpenAt(known.Open, known.ChangeTick, tick);

        public Surroundings SurroundingsAt(double tick, double speedFactor) => new Surroundings
        {
            Tick = tick,
            Bounds = BoundsAt(tick),
            Terrain = Terrain,
            Walls = WallsAt(tick),
            SpeedFactor = speedFactor,
        };

        private void IndexTerrain(BossRoomState state)
        {
            Terrain.All.Clear();
            foreach (var (id, obstacle) in state.Terrain)
            {
                Terrain.All.Add(new Obstacle
                {
                    Id = id,
                    Position = new Point(obstacle.X, obstacle.Y),
                    Radius = obstacle.Radius,
                    Drift = new Point(obstacle.DriftX, obstacle.DriftY),
                    DriftTicks = obstacle.DriftTicks,
                    IsBody = obstacle.Body != 0,
                });
            }
            Terrain.Index();
        }
    }
}

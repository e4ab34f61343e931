namespace Bossroom
{
    /// <summary>Where the party is in its run.</summary>
    public struct LevelView
    {
        /// <summary>Counts from 1.</summary>
        public int Number { get; internal set; }
        public string Kind { get; internal set; }
        public bool Cleared { get; internal set; }
        /// <summary>Of a timed level, or of the pause after a cleared one.</summary>
        public double? TicksLeft { get; internal set; }
        /// <summary>Since it began.</summary>
        public double TicksPlayed { get; internal set; }
        /// <summary>The run that it is a level of.</summary>
        public ModeKind? Mode { get; internal set; }
        /// <summary>How many levels the run has.</summary>
        public readonly int Count => Mode?.Levels.Count ?? 0;
        /// <summary>The pack's own words for it, if it has any.</summary>
        public readonly string? Name => WordsIn(Mode?.LevelNames);
        public readonly string? Goal => WordsIn(Mode?.LevelGoals);

        private readonly string? WordsIn(ReadOnlyList<string>? list) =>
            list?.ItemOrDefault(Number - 1) is { Length: > 0 } words ? words : null;
    }

    /// <summary>What a boss bar needs. Its bodies are among the enemies.</summary>
    public struct BossView
    {
        public BossKind Kind { get; internal set; }
        public string Phase { get; internal set; }
        public string PhaseName { get; internal set; }
        public ReadOnlyList<BarView> Bars { get; internal set; }
    }

    /// <summary>One of a boss's health bars.</summary>
    public struct BarView
    {
        public string Name { get; internal set; }
        public long Hp { get; internal set; }
        public long MaxHp { get; internal set; }
    }

    /// <summary>The map that the party is in. <see cref="Queries.WallsIn"/> gives its walls, to test against.</summary>
    public struct MapView
    {
        public MapKind Kind { get; internal set; }
        /// <summary>One for each of its kind's.</summary>
        public ReadOnlyList<DoorView> Doors { get; internal set; }

        internal Walls? Walls { get; set; }
    }

    /// <summary>A door, which is a wall while it is not open.</summary>
    public struct DoorView
    {
        public string Name { get; internal set; }
        public bool Open { get; internal set; }
        /// <summary>Set while it is about to open or close.</summary>
        public double? TicksToChange { get; internal set; }
    }

    /// <summary>A rock, a drifting floater or a pillar.</summary>
    public struct ObstacleView
    {
        public int Id { get; internal set; }
        public ObstacleKind Kind { get; internal set; }
        public Point Position { get; internal set; }
        public double Radius { get; internal set; }
        /// <summary>From 0 to 1.</summary>
        public double Health { get; internal set; }
        /// <summary>The id of the solid body whose footprint this is, or 0. Draw the body instead.</summary>
        public int Body { get; internal set; }
    }
}

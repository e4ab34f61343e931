namespace Bossroom
{
    /// <summary>An add, an elite or one of a boss's bodies. Allies and neutrals have the same form.</summary>
    public sealed class EnemyView : BodyView
    {
        private static readonly Kind Blank = new Kind(Json.Null);

        internal EnemyView() { }

        public Kind Kind { get; internal set; } = Blank;
        public Rarity Rarity { get; internal set; }
        public bool IsBoss => Bar != null;
        /// <summary>For a boss's body: which of the boss's bars it counts towards.</summary>
        public int? Bar { get; internal set; }
        public double Facing { get; internal set; }
        public long Hp { get; internal set; }
        public long MaxHp { get; internal set; }
        public bool Immune { get; internal set; }
        /// <summary>Also set while a hold or a floor stops its health, when it is not immune.</summary>
        public ImmunityView? Immunity { get; internal set; }
        public ReadOnlyList<MechanicKind> Affixes { get; } = new();
        public EnemyCastView? Cast { get; internal set; }
        /// <summary>A ship whose centre is this near its edge can use it. At 0, none can.</summary>
        public double UseRange { get; internal set; }
        /// <summary>The id of the first body of its health pool, which alone is told of as hit, or 0.</summary>
        public int SharesHealthWith { get; internal set; }
        /// <summary>It blocks ships, bullets and sight, and is among the obstacles too.</summary>
        public bool Solid { get; internal set; }
        /// <summary>The seat of the ship that brought it, or 0.</summary>
        public int Owner { get; internal set; }
    }

    /// <summary>An enemy's cast that is under way.</summary>
    public struct EnemyCastView
    {
        public MechanicKind Kind { get; internal set; }
        /// <summary>From 0 to 1 over the telegraph. It stays at 1 while the cast sustains.</summary>
        public double Progress { get; internal set; }
    }

    public enum ImmunitySource { Affix, Status, Trait, Phase }

    /// <summary>Why damage does nothing to a body.</summary>
    public struct ImmunityView
    {
        public ImmunitySource Source { get; internal set; }
        /// <summary>The affix or the status, the body's own kind for a trait, or its boss for a phase.</summary>
        public MechanicKind Kind { get; internal set; }
        /// <summary>That of its kind, or of the phase.</summary>
        public string Name { get; internal set; }
        /// <summary>Set if a clock ends it. Something else may end it sooner.</summary>
        public double? TicksLeft { get; internal set; }
    }
}

namespace Bossroom
{
    /// <summary>A run has started.</summary>
    public struct RunEvent
    {
        /// <summary>Counts the room's runs from 1.</summary>
        public long Run { get; internal set; }
    }

    /// <summary>A level has started.</summary>
    public struct LevelEvent
    {
        /// <summary>Counts from 1 in each run.</summary>
        public int Number { get; internal set; }
        public string Kind { get; internal set; }
    }

    /// <summary>The boss has entered a phase.</summary>
    public struct PhaseEvent
    {
        /// <summary>Its id.</summary>
        public string Phase { get; internal set; }
        public string Name { get; internal set; }
    }

    /// <summary>An enemy's telegraph has begun.</summary>
    public struct CastEvent
    {
        public EnemyView Enemy { get; internal set; }
        public MechanicKind Ability { get; internal set; }
    }

    public enum HitTarget { Ship, Enemy, Ally, Neutral }

    /// <summary>A body has lost health or shield.</summary>
    public struct HitEvent
    {
        public int Id { get; internal set; }
        public HitTarget Target { get; internal set; }
        /// <summary>The net loss since the patch before.</summary>
        public long Amount { get; internal set; }
        public Point Position { get; internal set; }
    }

    /// <summary>A player has upgrades to choose among.</summary>
    public struct OfferEvent
    {
        public int Seat { get; internal set; }
        public ReadOnlyList<StatusKind> Upgrades { get; internal set; }
    }

    /// <summary>A ship has gone down, or flies again.</summary>
    public struct SeatEvent
    {
        public int Seat { get; internal set; }
    }
}

namespace Bossroom
{
    /// <summary>Something that a mechanic wants shown, such as an announcement or a shield link.</summary>
    public struct CueView
    {
        public int Id { get; internal set; }
        public Kind Kind { get; internal set; }
        public MechanicKind Mechanic { get; internal set; }
        /// <summary>The id of the body that it is on, or 0.</summary>
        public int On { get; internal set; }
        public LinkEnd? To { get; internal set; }
        public Point Position { get; internal set; }
        public string Text { get; internal set; }
        /// <summary>From 0 to 1 over its life.</summary>
        public double Progress { get; internal set; }
    }

    /// <summary>A player's mark on a spot or a body.</summary>
    public struct PingView
    {
        public int Id { get; internal set; }
        public int Seat { get; internal set; }
        /// <summary><c>look</c>, <c>attack</c>, <c>danger</c> or <c>help</c>.</summary>
        public string Kind { get; internal set; }
        /// <summary>The id of the body that it moves with, or 0.</summary>
        public int On { get; internal set; }
        public Point Position { get; internal set; }
        /// <summary>From 0 to 1 over its life.</summary>
        public double Progress { get; internal set; }
    }

    /// <summary>A number that a script shows, such as poise or a charge.</summary>
    public struct MeterView
    {
        public int Id { get; internal set; }
        public Kind Kind { get; internal set; }
        /// <summary>The id of the body that it is on, or 0 for the fight's.</summary>
        public int On { get; internal set; }
        public double Min { get; internal set; }
        public double Max { get; internal set; }
        /// <summary>At the scene's tick.</summary>
        public double Value { get; internal set; }
        public double PerSecond { get; internal set; }
    }

    /// <summary>What some ships should do now, about a body or a spot.</summary>
    public struct AdviceView
    {
        public int Id { get; internal set; }
        public AdviceKind Kind { get; internal set; }
        /// <summary>Whom it is for.</summary>
        public ReadOnlyList<int> Seats { get; internal set; }
        /// <summary>The id of the body that it is about and moves with, or 0.</summary>
        public int On { get; internal set; }
        public Point Position { get; internal set; }
        /// <summary>From the centre: how near to go, or how far off to stay.</summary>
        public double Radius { get; internal set; }
        /// <summary>The pack's own text. May be empty.</summary>
        public string Text { get; internal set; }
        public double TicksLeft { get; internal set; }
    }
}

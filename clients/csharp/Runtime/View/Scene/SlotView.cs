namespace Bossroom
{
    /// <summary>One button of a ship's kit.</summary>
    public struct SlotView
    {
        public Button Button { get; internal set; }
        /// <summary>What it is casting or would cast next, which in a combo is not always the same.</summary>
        public readonly MechanicKind Kind => Ability.Mechanic;
        public AbilityKind Ability { get; internal set; }
        public PreviewKind? Preview { get; internal set; }
        /// <summary>Until its cooldown lets it be cast.</summary>
        public double TicksLeft { get; internal set; }
        public double CooldownTicks { get; internal set; }
        public int Charges { get; internal set; }
        public int MaxCharges { get; internal set; }
        /// <summary>Until it has one more, or 0 if it has them all.</summary>
        public double TicksToCharge { get; internal set; }
        /// <summary>Set while the next of a combo can be cast.</summary>
        public double? ComboTicksLeft { get; internal set; }
        /// <summary>The ship's shown meters cover its costs.</summary>
        public bool Affordable { get; internal set; }
        /// <summary>A status, its condition or a meter that is not shown keeps it from being cast.</summary>
        public bool Blocked { get; internal set; }
        /// <summary>A press now would cast it, given someone to aim at.</summary>
        public readonly bool Ready => Cast == null && TicksLeft == 0 && Affordable && !Blocked;
        /// <summary>Its button must come up before it does anything but repeat.</summary>
        public bool PressUsed { get; internal set; }
        public CastView? Cast { get; internal set; }
    }

    /// <summary>A ship's cast that is under way.</summary>
    public struct CastView
    {
        /// <summary>From 0 to 1 over the telegraph or the charge, and 1 once it has landed.</summary>
        public double Progress { get; internal set; }
        /// <summary>It lands when its button comes up.</summary>
        public bool Charging { get; internal set; }
        /// <summary>Null if only its player can end it.</summary>
        public double? TicksLeft { get; internal set; }
        public double Angle { get; internal set; }
        /// <summary>The point or the ally's place that it is aimed at.</summary>
        public Point? Goal { get; internal set; }
    }
}

namespace Bossroom
{
    /// <summary>A player's or a bot's ship.</summary>
    public sealed class ShipView : BodyView
    {
        internal ShipView() { }

        public ShipKind Kind { get; internal set; } = ShipKind.Blank;
        public WeaponKind Weapon { get; internal set; } = WeaponKind.Blank;
        public double Aim { get; internal set; }
        /// <summary>Its top speed now, statuses included.</summary>
        public double Speed { get; internal set; }
        public long Hull { get; internal set; }
        public long MaxHull { get; internal set; }
        public long Shield { get; internal set; }
        public long MaxShield { get; internal set; }
        public bool Downed { get; internal set; }
        /// <summary>From 0 to 1.</summary>
        public double ReviveProgress { get; internal set; }
        /// <summary>
        /// It is down and a team-mate is near enough, so its progress is rising. Otherwise that drains.
        /// </summary>
        public bool BeingRevived { get; internal set; }
        public bool Dashing { get; internal set; }
        /// <summary>0 when it is ready.</summary>
        public double DashTicksLeft { get; internal set; }
        public bool Invulnerable { get; internal set; }
        /// <summary>The party's, unless it is turned.</summary>
        public Side Side { get; internal set; }
        /// <summary>The server moves it, and its player does not.</summary>
        public bool Steered { get; internal set; }
        /// <summary>It is in a lunge, or is being moved by a script.</summary>
        public bool Driven { get; internal set; }
        /// <summary>What its kind and its statuses take from it.</summary>
        public Disables Disables { get; internal set; }
        /// <summary>Each of its abilities and then, if its weapon is an ability, that.</summary>
        public ReadOnlyList<SlotView> Slots { get; } = new(Buttons.Count);
        /// <summary>The upgrades that its player can choose among, until the level's time is up.</summary>
        public ReadOnlyList<StatusKind> Offer { get; } = new();
    }
}

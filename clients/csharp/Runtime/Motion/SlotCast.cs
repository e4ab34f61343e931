namespace Bossroom
{
    /// <summary>A cast that is under way. A time that its player has yet to decide is NEVER.</summary>
    internal struct SlotCast
    {
        public AbilityKind Ability;
        public double CooldownTicks;
        public double StartTick;
        public double ReleaseTick;
        public double EndTick;
        public double Angle;
        public Point? Goal;

        /// <summary>One that starts at this tick.</summary>
        public SlotCast(AbilityKind ability, double cooldownTicks, double tick, double telegraphTicks) : this()
        {
            (Ability, CooldownTicks, StartTick) = (ability, cooldownTicks, tick);
            bool isCharge = ability.Press == Press.Charge;
            ReleaseTick = isCharge ? Constants.Never : tick + telegraphTicks;
            bool isOpenEnded = isCharge || (ability.IsHeld && ability.Endless);
            EndTick = isOpenEnded ? Constants.Never : ReleaseTick + ability.SustainTicks;
        }

        public readonly bool IsCharging => ReleaseTick == Constants.Never;

        /// <summary>
        /// How full a charge is, from 0 to 1. Its ability's telegraph is the time that it takes to fill.
        /// </summary>
        public readonly double ChargeAt(double tick) =>
            Ticks.ShareOf(StartTick, StartTick + Ability.TelegraphTicks, tick);

        public void ReleaseAt(double tick) => (ReleaseTick, EndTick) = (tick, tick + Ability.SustainTicks);
    }

    /// <summary>The body that a slot belongs to, at one tick.</summary>
    internal interface ICaster
    {
        double Tick { get; }
        Purse Purse { get; }

        /// <summary>Nothing if it cannot now, or has nobody to aim at.</summary>
        SlotCast? Start(Slot slot, AbilityKind ability);

        /// <summary>Lands the slot's charge.</summary>
        void Release(Slot slot, SlotCast cast);

        /// <summary>
        /// Ends the slot's cast early. Like any other end, that leads to <see cref="Slot.FinishCast"/>.
        /// </summary>
        void Stop(Slot slot, SlotCast cast);
    }
}

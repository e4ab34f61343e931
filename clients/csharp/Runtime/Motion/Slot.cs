using System;

namespace Bossroom
{
    /// <summary>What a button does to the ability behind it. The server runs exactly this too.</summary>
    internal sealed class Slot
    {
        public Button Button;
        public AbilityKind Ability = AbilityKind.Blank;
        /// <summary>
        /// The most that it holds. One comes back with each cooldown, and all are back at the ready tick.
        /// </summary>
        public int Charges;
        public double CooldownTicks;
        public double ReadyTick;
        /// <summary>Something that only the server can judge keeps it from being cast.</summary>
        public bool IsBlocked;
        public SlotCast? Cast;
        /// <summary>The next of a combo, up to and at <see cref="ComboEndTick"/>.</summary>
        public AbilityKind? Combo;
        public double ComboEndTick;
        /// <summary>The button has not been up since it last started or stopped a cast.</summary>
        public bool IsPressUsed;
        /// <summary>It was pressed during a cast, for the next of the combo.</summary>
        public bool IsQueued;
        /// <summary>What the expressions of one ability's preview came to.</summary>
        public (AbilityKind? Of, double Reach, double Span) Size;

        /// <summary>One tick of its button.</summary>
        public void PressSlot(bool isDown, ICaster caster)
        {
            if (!isDown) IsPressUsed = false;
            if (Cast is SlotCast cast) KeepUp(cast, isDown, caster);
            else if (IsWanted(isDown, caster.Tick) && IsReady(caster)) Begin(isDown, caster);
        }

        /// <summary>Call it once when its cast ends, whichever way. One that never landed opens no combo.</summary>
        public void FinishCast(double tick)
        {
            if (!(Cast is SlotCast cast)) return;
            bool hasLanded = tick >= cast.ReleaseTick;
            if (hasLanded && cast.Ability.IsHeld) StartCooldown(cast, tick);
            // Its cooldown was set to count from its planned end.
            else if (ReadyTick == cast.EndTick + cast.CooldownTicks)
                ReadyTick = Math.Min(ReadyTick, tick + cast.CooldownTicks);
            Cast = null;
            ComboKind? combo = hasLanded ? cast.Ability.Combo : null;
            Combo = combo?.Next;
            ComboEndTick = combo == null ? 0 : tick + combo.WithinTicks;
            IsQueued &= combo != null;
        }

        /// <summary>What the button would cast.</summary>
        public AbilityKind AbilityAt(double tick) => Combo != null && tick <= ComboEndTick ? Combo : Ability;

        /// <summary>A loadout may change that of its own ability, and not that of the next of a combo.</summary>
        public double CooldownOf(AbilityKind ability) => ability == Ability ? CooldownTicks : ability.CooldownTicks;

        public int ChargesAt(double tick) =>
            tick >= ReadyTick ? Charges : (int)Math.Max(0, Charges - Math.Ceiling((ReadyTick - tick) / CooldownTicks));

        /// <summary>Until it can next be cast, by its cooldown alone. The next of a combo waits for none.</summary>
        public double TicksToWait(double tick) =>
            AbilityAt(tick) != Ability ? 0 : Ticks.Until(ReadyTick - (Charges - 1) * CooldownTicks, tick);

        private bool IsWanted(bool isDown, double tick)
        {
            AbilityKind ability = AbilityAt(tick);
            bool isCombo = ability != Ability;
            // One press lasts several ticks, and must not spend every charge or go through a whole combo.
            bool repeats = ability.Press == Press.Tap && (Button == Button.Fire || (Charges == 1 && !isCombo));
            return (IsQueued && isCombo) || (isDown && (repeats || !IsPressUsed));
        }

        private bool IsReady(ICaster caster) =>
            !IsBlocked && TicksToWait(caster.Tick) == 0
            && caster.Purse.CanAfford(AbilityAt(caster.Tick).Costs, caster.Tick);

        private void Begin(bool isDown, ICaster caster)
        {
            if (!(caster.Start(this, AbilityAt(caster.Tick)) is SlotCast cast)) return;
            (Cast, IsPressUsed, IsQueued) = (cast, isDown, false);
            caster.Purse.Pay(cast.Ability.Costs, caster.Tick);
            if (cast.Ability.Press == Press.Tap) StartCooldown(cast, cast.EndTick);
        }

        private void KeepUp(in SlotCast cast, bool isDown, ICaster caster)
        {
            // A cast is not taken back on the very tick on which it lands.
            if (caster.Tick == cast.ReleaseTick) return;
            Press press = cast.Ability.Press;
            bool isNewPress = isDown && !IsPressUsed;
            bool isLetGo = press == Press.Toggle ? isNewPress : !isDown && (press == Press.Hold || cast.IsCharging);
            if (isNewPress && (isLetGo || cast.Ability.Combo != null)) (IsPressUsed, IsQueued) = (true, !isLetGo);
            if (!isLetGo && caster.Purse.Drain(cast.Ability.Costs, caster.Tick)) return;
            if (!cast.IsCharging)
            {
                caster.Stop(this, cast);
                return;
            }
            caster.Release(this, cast);
            if (Cast is SlotCast released) StartCooldown(released, released.EndTick);
        }

        /// <summary>The next of a combo takes no charge, and may only make the wait for a single one longer.</summary>
        private void StartCooldown(in SlotCast cast, double endTick)
        {
            if (cast.Ability == Ability) ReadyTick = Math.Max(ReadyTick, endTick) + cast.CooldownTicks;
            else if (Charges == 1) ReadyTick = Math.Max(ReadyTick, endTick + cast.CooldownTicks);
        }
    }
}

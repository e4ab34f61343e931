using System;
using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>
    /// A copy of one ship's slots and of the meters that it pays from, which a prediction may change.
    /// </summary>
    internal sealed class KnownKit
    {
        private readonly Pool<Slot> pool = new Pool<Slot>(() => new Slot(), Buttons.Count);

        public List<Slot> Slots { get; } = new List<Slot>(Buttons.Count);

        public Purse Purse { get; } = new Purse();

        /// <summary>Set if its weapon is an ability.</summary>
        public AbilityKind? WeaponAbility { get; private set; }

        public static bool IsHeldBack(Button button, AbilityKind ability, Disables hindrance) =>
            ((Buttons.DisabledBy(button) | (ability.IsMovement ? Disables.Move : 0)) & hindrance) != 0;

        /// <summary>Leaves out a button that only a later release knows.</summary>
        public void Read(int seat, ShipState ship, Stage stage)
        {
            pool.Reset();
            Slots.Clear();
            WeaponAbility = null;
            foreach (var known in ship.Slots)
            {
                if (known.Button >= Buttons.Count || stage.Kinds.AbilityAt(known.Ability) is not { } ability) continue;
                Slots.Add(Copy(known, ability, ship, stage));
                if ((Button)known.Button == Button.Fire) WeaponAbility = ability;
            }
            Purse.Clear();
            foreach (var (id, meter) in stage.State.Meters)
            {
                var name = stage.Kinds.Meters[meter.Kind].Id;
                if (meter.On == seat || (meter.On == 0 && !Purse.Has(name))) Purse.Set(name, id, Signs.CourseOf(meter));
            }
        }

        /// <summary>
        /// Sets all of a ship's view that follows from its kit and from the statuses that the view has.
        /// </summary>
        public void Show(ShipView view, ShipState ship, double tick)
        {
            var statuses = view.Statuses.Items;
            view.Speed = ship.Speed * Statuses.SpeedFactorOf(statuses);
            view.Disables = Statuses.DisablesOf(view.Kind, statuses);
            var hindrance = Statuses.HindranceOf(ship, view.Kind, statuses);
            view.Slots.Items.Clear();
            foreach (var slot in Slots) view.Slots.Items.Add(ViewSlot(slot, hindrance, tick));
        }

        private Slot Copy(SlotState known, AbilityKind ability, ShipState ship, Stage stage)
        {
            var slot = pool.Next();
            (slot.Button, slot.Ability, slot.Charges) = ((Button)known.Button, ability, known.Charges);
            (slot.CooldownTicks, slot.ReadyTick) = (known.CooldownTicks, known.ReadyTick);
            (slot.IsBlocked, slot.IsPressUsed, slot.IsQueued) = (known.Blocked, known.PressUsed, known.Queued);
            slot.Combo = known.ComboEndTick > 0 ? stage.Kinds.AbilityAt(known.Combo) : null;
            slot.ComboEndTick = known.ComboEndTick;
            var casting = known.CastTick > 0 ? stage.Kinds.AbilityAt(known.Cast) : null;
            slot.Cast = casting == null ? null : CastOf(known, casting, slot.CooldownOf(casting), ship.Aim);
            slot.Size = (casting ?? slot.AbilityAt(stage.State.Tick), known.Reach, known.Span);
            return slot;
        }

        private static SlotCast CastOf(SlotState known, AbilityKind ability, double cooldownTicks, double shipAim)
        {
            var hasGoal = ability.Aim is not (Aim.Direction or Aim.Self) && known.ReleaseTick != Constants.Never;
            return new SlotCast
            {
                Ability = ability,
                CooldownTicks = cooldownTicks,
                StartTick = known.CastTick,
                ReleaseTick = known.ReleaseTick,
                EndTick = known.EndTick,
                Angle = !ability.IsHeld || hasGoal ? known.Angle : shipAim,
                Goal = hasGoal ? new Point(known.X, known.Y) : null,
            };
        }

        private SlotView ViewSlot(Slot slot, Disables hindrance, double tick)
        {
            var ability = slot.Cast?.Ability ?? slot.AbilityAt(tick);
            // A cooldown counts from the end of its cast, and a predicted one from the next whole tick.
            var tapEndTick = slot.Cast is { Ability: { Press: Press.Tap } } tap ? tap.EndTick : 0;
            var charges = slot.ChargesAt(Math.Max(Math.Ceiling(tick), tapEndTick));
            var laterCharges = Math.Max(0, slot.Charges - charges - 1);
            return new SlotView
            {
                Button = slot.Button,
                Ability = ability,
                Preview = PreviewKind.In(slot, ability),
                TicksLeft = slot.TicksToWait(tick),
                CooldownTicks = slot.CooldownTicks,
                Charges = charges,
                MaxCharges = slot.Charges,
                TicksToCharge = Ticks.Until(slot.ReadyTick - laterCharges * slot.CooldownTicks, tick),
                ComboTicksLeft = slot.Cast == null && ability != slot.Ability ? slot.ComboEndTick - tick : null,
                Affordable = Purse.CanAfford(ability.Costs, tick),
                Blocked = slot.IsBlocked || IsHeldBack(slot.Button, ability, hindrance),
                PressUsed = slot.IsPressUsed,
                Cast = slot.Cast is { } cast ? ViewCast(cast, tick) : null,
            };
        }

        private static CastView ViewCast(in SlotCast cast, double tick) => new CastView
        {
            Progress = cast.ReleaseTick <= tick ? 1 : cast.ChargeAt(tick),
            Charging = cast.IsCharging,
            TicksLeft = cast.EndTick == Constants.Never ? null : Ticks.Until(cast.EndTick, tick),
            Angle = cast.Angle,
            Goal = cast.Goal,
        };
    }
}

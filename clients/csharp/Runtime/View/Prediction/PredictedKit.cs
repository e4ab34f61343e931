using System;
using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>
    /// A ship's abilities, once the server has taken its inputs. It moves the ship for a lunge or a blink.
    /// </summary>
    internal sealed class PredictedKit : ICaster
    {
        /// <summary>Longer than any combo, so that one which leads back to its start cannot hang a frame.</summary>
        private const int MaxComboLength = 64;

        private readonly Prediction own;
        private readonly Stage stage;
        private readonly KnownKit kit = new KnownKit();
        /// <summary>The state's own casts gave these, and they end when those are predicted to.</summary>
        private readonly List<StatusKind> heldInState = new List<StatusKind>(Buttons.Count);
        private readonly List<StatusView> statuses = new List<StatusView>(16);
        private readonly List<Slot> casting = new List<Slot>(Buttons.Count);
        private readonly List<Ally> allies = new List<Ally>(16);
        private ShipState ship = new ShipState();
        // Those of the tick that is being stepped.
        private Controls input;
        private Surroundings around;

        public PredictedKit(Prediction own, Stage stage) => (this.own, this.stage) = (own, stage);

        public double Tick => around.Tick;

        public Purse Purse => kit.Purse;

        public bool HasGun => kit.WeaponAbility == null;

        public List<PredictedZone> Zones { get; } = new List<PredictedZone>(16);

        private ShipKind Kind => stage.Kinds.Ships[ship.Kind];

        /// <summary>A turned ship's casts can hurt ships, and so give a warning.</summary>
        private int LeastWarningTicks => ship.Side == 0 ? 0 : stage.Kinds.MinWarningTicks ?? Constants.MinWarningTicks;

        public void Read(ShipState known)
        {
            ship = known;
            kit.Read(own.Seat, known, stage);
            Zones.Clear();
            heldInState.Clear();
            foreach (var slot in kit.Slots)
                if (slot.Cast?.Ability.Status is { } status) heldInState.Add(status);
        }

        public void ReadStatuses(List<StatusView> into, double tick)
        {
            Statuses.Read(into, ship.Statuses, stage.Kinds, tick);
            for (var index = into.Count - 1; index >= 0; index--)
                if (heldInState.Contains(into[index].Kind)) into.RemoveAt(index);
            foreach (var slot in kit.Slots)
                if (slot.Cast?.Ability.Status is { } kind && !Has(into, kind))
                    into.Add(new StatusView { Kind = kind, Stacks = 1, TicksLeft = Constants.Never - tick });
        }

        public void Show(ShipView view, ShipState known, double tick)
        {
            ReadStatuses(view.Statuses.Items, tick);
            kit.Show(view, known, tick);
        }

        /// <summary>Whether one of its slots casts this, with a zone that is shown from the press on.</summary>
        public bool PredictsZoneOf(AbilityKind? ability)
        {
            if (ability?.IsZonePredicted != true) return false;
            foreach (var slot in kit.Slots)
            {
                var step = slot.Ability;
                for (var count = 0; step != null && count < MaxComboLength; count++, step = step.Combo?.Next)
                    if (step == ability) return true;
            }
            return false;
        }

        /// <summary>
        /// One tick, after the ship has moved. As on the server, all is pressed before any cast lands or ends.
        /// </summary>
        public void Step(in Controls controls, in Surroundings surroundings)
        {
            (input, around) = (controls, surroundings);
            foreach (var slot in kit.Slots) slot.PressSlot(input[slot.Button], this);
            // Of two movements that land together, the one that began later has the last word.
            foreach (var slot in CastingByStart())
            {
                if (slot.Cast is not { } cast) continue;
                if (cast.Ability.IsHeld && cast.Ability.Aim == Aim.Direction) cast.Angle = input.Aim;
                slot.Cast = cast;
                if (Tick == cast.ReleaseTick) Move(slot, cast);
                if (Tick >= cast.EndTick) slot.FinishCast(Tick);
            }
        }

        SlotCast? ICaster.Start(Slot slot, AbilityKind ability)
        {
            ReadStatuses(statuses, Tick);
            if (KnownKit.IsHeldBack(slot.Button, ability, Statuses.HindranceOf(ship, Kind, statuses))) return null;
            var telegraphTicks = Math.Max(LeastWarningTicks, ability.TelegraphTicks);
            var cast = new SlotCast(ability, slot.CooldownOf(ability), Tick, telegraphTicks);
            if (!TryAim(ref cast)) return null;
            if (!cast.IsCharging) AddPreview(slot, cast);
            return cast;
        }

        void ICaster.Release(Slot slot, SlotCast cast)
        {
            if (!TryAim(ref cast))
            {
                Stop(slot, cast);
                return;
            }
            cast.ReleaseAt(Tick + LeastWarningTicks);
            slot.Cast = cast;
            AddPreview(slot, cast);
        }

        public void Stop(Slot slot, SlotCast cast)
        {
            if (cast.Ability.Preview?.Kind == Preview.Lunge && own.Motion.DriveEndTick > Tick + 1)
                (own.Motion.DriveEndTick, own.Motion.Body.Velocity) = (Tick + 1, default);
            for (var index = 0; index < Zones.Count; index++)
            {
                var zone = Zones[index];
                if (zone.Ability == cast.Ability) zone.EndTick = Math.Min(zone.EndTick, Tick);
                Zones[index] = zone;
            }
            slot.FinishCast(Tick);
        }

        private static bool Has(List<StatusView> list, StatusKind kind)
        {
            foreach (var status in list)
                if (status.Kind == kind) return true;
            return false;
        }

        /// <summary>Sorted by insertion, since <c>List.Sort</c> does not keep equals in their order.</summary>
        private List<Slot> CastingByStart()
        {
            casting.Clear();
            foreach (var slot in kit.Slots)
            {
                if (slot.Cast is not { } cast) continue;
                var place = casting.Count;
                while (place > 0 && casting[place - 1].Cast?.StartTick > cast.StartTick) place--;
                casting.Insert(place, slot);
            }
            return casting;
        }

        /// <summary>False if it is for an ally, and there is none.</summary>
        private bool TryAim(ref SlotCast cast)
        {
            var (ability, from) = (cast.Ability, own.Position);
            cast.Angle = input.Aim;
            cast.Goal = ability.Aim == Aim.Point ? Aims.AimedPoint(from, input, ability.Range, around.Bounds) : null;
            if (ability.Aim is not (Aim.Ally or Aim.Downed)) return true;
            if (Aims.AimedAlly(AlliesFor(ability), from, input, ability.Range, around.Bounds) is not { } ally)
                return false;
            cast.Goal = ally.Position;
            if (ally.Id != own.Seat) cast.Angle = from.AngleTo(ally.Position);
            return true;
        }

        private List<Ally> AlliesFor(AbilityKind ability)
        {
            var state = stage.State;
            allies.Clear();
            foreach (var (seat, other) in state.Ships)
            {
                if (other.Side != 0 || other.Downed != (ability.Aim == Aim.Downed)) continue;
                if (seat != own.Seat) allies.Add(new Ally(seat, Bodies.CourseOf(other, state).Extrapolate(Tick)));
                else if (!ability.IsMovement) allies.Add(new Ally(seat, own.Position));
            }
            foreach (var (id, body) in state.Allies)
                if (ability.Aim == Aim.Ally && body.Hp > 0 && !body.Untargetable)
                    allies.Add(new Ally(id, Bodies.CourseOf(body, state).Extrapolate(Tick)));
            return allies;
        }

        private void Move(Slot slot, in SlotCast cast)
        {
            if (!cast.Ability.IsMovement || PreviewKind.In(slot, cast.Ability) is not { } preview) return;
            var (from, ticks) = (own.Position, cast.Ability.SustainTicks);
            var to = Aims.Destination(from, cast.Angle, preview.Reach, cast.Goal);
            if (preview.Kind == Preview.Lunge)
                own.Motion.StartDrive(ShipMotion.VelocityTo(from, to, ticks), ticks, Tick);
            else
            {
                var reached = around.Walls?.Stop(from, to, Kind.Radius, flies: false) ?? to;
                own.Motion.PutAt(around.Bounds.NearestInside(reached, Kind.Radius));
            }
        }

        private void AddPreview(Slot slot, in SlotCast cast)
        {
            var ability = cast.Ability;
            if (ship.Side != 0 || PreviewKind.In(slot, ability) is not { } preview) return;
            var fan = VolleyShape.Fan(own.Position, cast.Angle, preview.Count, preview.Span);
            if (preview.Bullet is { } bullet) own.Shoot(bullet, own.Seat, cast.ReleaseTick, fan);
            if (!ability.IsZonePredicted) return;
            var goal = preview.OnSelf ? null : cast.Goal;
            var endsWithCast = ability.IsHeld && preview.LingerTicks == 0;
            Zones.Add(new PredictedZone
            {
                Ability = ability,
                Area = new ZoneArea(preview.Shape, goal ?? own.Position, cast.Angle, preview.Reach, preview.Span),
                Follows = preview.Follow && goal == null,
                ShownTick = Tick,
                LandTick = cast.ReleaseTick,
                EndTick = endsWithCast ? cast.EndTick : cast.ReleaseTick + preview.LingerTicks,
            });
        }
    }
}

using System;

namespace Bossroom
{
    /// <summary>Shows the beams and the zones, after the bodies that they may be on.</summary>
    internal static class Markings
    {
        /// <summary>For how long an own zone that lands at once is shown.</summary>
        private const double SwingTicks = 6;

        public static void Show(Scene scene, BossRoomState state, Prediction? own)
        {
            scene.Beams.Items.Clear();
            scene.Zones.Items.Clear();
            foreach (var (id, beam) in state.Beams) AddBeam(scene, id, beam, TickFor(beam.Seat, state, scene));
            foreach (var (id, zone) in state.Zones) AddZone(scene, id, zone, state, own);
            if (own == null) return;
            foreach (var zone in own.Kit.Zones) AddPredictedZone(scene, zone, own.Seat);
        }

        /// <summary>
        /// A ship's attacks give no warning. At the predicted tick, a short one would be over unseen.
        /// </summary>
        private static double TickFor(int seat, BossRoomState state, Scene scene) =>
            seat == 0 ? scene.Tick : state.Tick;

        private static double AimOf(BodyView? body) => (body as ShipView)?.Aim ?? 0;

        private static bool IsOver(double landTick, double endTick, double tick) =>
            tick >= Math.Max(endTick, landTick + SwingTicks);

        private static void AddBeam(Scene scene, int id, BeamState beam, double tick)
        {
            if (tick >= beam.EndTick) return;
            var holder = scene.BodyById(beam.HeldBy);
            var path = new BeamPath
            {
                Position = holder?.Position ?? new Point(beam.X, beam.Y),
                Angle = AimOf(holder) + beam.Angle,
                Turn = beam.Turn,
                Length = beam.Length,
                StartTick = beam.StartTick,
                EndTick = beam.EndTick,
            };
            scene.Beams.Items.Add(new BeamView
            {
                Id = id,
                Mechanic = scene.Kinds.Mechanics[beam.Mechanic],
                Seat = beam.Seat,
                Position = path.Position,
                Angle = path.AngleAt(tick),
                Turn = beam.Turn,
                Length = path.LengthAt(tick, scene.WallsIn()),
                FullLength = beam.Length,
                Width = beam.Width,
                Timing = new Timing(beam.ShownTick, beam.StartTick, beam.EndTick, tick),
            });
        }

        private static void AddZone(Scene scene, int id, ZoneState zone, BossRoomState state, Prediction? own)
        {
            var mechanic = scene.Kinds.Mechanics[zone.Mechanic];
            // Its player has seen it since the press, so it keeps to their time.
            var isOwn = own?.Seat == zone.Seat && own.Kit.PredictsZoneOf(mechanic.Ability);
            var tick = isOwn ? scene.Tick : TickFor(zone.Seat, state, scene);
            if (isOwn ? IsOver(zone.LandTick, zone.EndTick, tick) : zone.Seat == 0 && tick >= zone.EndTick + 1) return;
            var (followed, far) = (scene.BodyById(zone.Follow), scene.BodyById(zone.To));
            if (zone.To != 0 && (followed == null || far == null)) return;
            scene.Zones.Items.Add(new ZoneView
            {
                Id = id,
                Key = isOwn ? (mechanic.Cause, zone.LandTick) : null,
                Mechanic = mechanic,
                Seat = zone.Seat,
                Area = AreaOf(zone, followed, far, scene.Tick),
                Follow = zone.Follow,
                To = far == null ? null : new LinkEnd { Id = far.Id, Position = far.Position },
                Rates = RatesOf(zone),
                Advice = (ZoneAdvice)zone.Advice,
                Needs = zone.Needs,
                Split = zone.Split,
                ByEdge = zone.ByEdge,
                NeedsSight = zone.NeedsSight,
                Timing = new Timing(zone.ShownTick, zone.LandTick, zone.EndTick, tick),
            });
        }

        private static ZoneArea AreaOf(ZoneState zone, BodyView? followed, BodyView? far, double tick)
        {
            var position = followed?.Position ?? new Point(zone.X, zone.Y);
            if (far != null) return ZoneArea.LineBetween(position, far.Position, zone.Span);
            var angle = zone.Aimed ? AimOf(followed) + zone.Angle : zone.Angle;
            var area = new ZoneArea((ZoneShape)zone.Shape, position, angle, zone.Reach, zone.Span);
            return RatesOf(zone) is { } rates ? area.At(rates, zone.LandTick, Math.Min(tick, zone.EndTick)) : area;
        }

        private static ZoneRates? RatesOf(ZoneState zone) => zone is { Growth: 0, Vx: 0, Vy: 0, Turn: 0 }
            ? null
            : new ZoneRates(zone.Growth, new Point(zone.Vx, zone.Vy), zone.Turn);

        private static void AddPredictedZone(Scene scene, in PredictedZone zone, int seat)
        {
            if (IsOver(zone.LandTick, zone.EndTick, scene.Tick) || zone.EndTick < zone.LandTick) return;
            var (area, ship) = (zone.Area, zone.Follows ? scene.BodyById(seat) : null);
            var angle = ship != null && zone.Ability.IsHeld ? AimOf(ship) : area.Angle;
            scene.Zones.Items.Add(new ZoneView
            {
                Key = (zone.Ability.Mechanic.Cause, (long)zone.LandTick),
                Mechanic = zone.Ability.Mechanic,
                Seat = seat,
                Area = new ZoneArea(area.Shape, ship?.Position ?? area.Position, angle, area.Reach, area.Span),
                Follow = zone.Follows ? seat : 0,
                Advice = ZoneAdvice.Ignore,
                ByEdge = true,
                Timing = new Timing(zone.ShownTick, zone.LandTick, zone.EndTick, scene.Tick),
            });
        }
    }
}

namespace Bossroom
{
    /// <summary>Where a cast would go, for a client to mark.</summary>
    public struct AimingMark
    {
        /// <summary>The spot, for an ability that is aimed at a point or an ally, and for a lunge or a blink.</summary>
        public Point? Point { get; internal set; }
        /// <summary>Null if the ability is for an ally, and none is in range.</summary>
        public BodyView? Ally { get; internal set; }
        /// <summary>What it would cover: a zone, or the line of a beam, a volley or a lunge.</summary>
        public ZoneArea? Area { get; internal set; }
    }

    /// <summary>What to show while a player aims. None of it allocates.</summary>
    public static class Aiming
    {
        /// <summary>
        /// Those among whom an ability for an ally, or for the downed, picks. It lasts until the next call.
        /// </summary>
        public static ReadOnlyList<BodyView> AlliesFor(this Scene scene, in SlotView slot)
        {
            var (aim, found) = (slot.Ability.Aim, scene.AimedAmong.Items);
            found.Clear();
            foreach (var ship in scene.Ships)
                if (ship.Downed ? aim == Aim.Downed : aim == Aim.Ally && ship.Side == Side.Party) found.Add(ship);
            foreach (var ally in scene.Allies)
                if (aim == Aim.Ally && !ally.Untargetable) found.Add(ally);
            return scene.AimedAmong;
        }

        /// <summary>What the slot's ability would do if it were cast with these controls.</summary>
        public static AimingMark AimingMark(this Scene scene, ShipView ship, in SlotView slot, in Controls controls)
        {
            var (aim, range) = (slot.Ability.Aim, slot.Ability.Range);
            var ally = AimedAlly(scene, ship, slot, controls);
            var goal = aim == Aim.Point
                ? Aims.AimedPoint(ship.Position, controls, range, scene.Bounds)
                : ally?.Position;
            var mark = new AimingMark { Point = goal, Ally = ally };
            if (slot.Preview is not { } preview || (aim is Aim.Ally or Aim.Downed && ally == null)) return mark;

            var angle = ally != null && ally != ship ? ship.Position.AngleTo(ally.Position) : controls.Aim;
            var (from, walls) = (ship.Position, scene.WallsIn());
            ZoneArea Line(double reach, double span) => new ZoneArea(
                ZoneShape.Line, from, angle, walls?.LengthOfRay(from, from.PointAt(angle, reach)) ?? reach, span);

            if (preview.Kind == Preview.Beam) mark.Area = Line(preview.Reach, preview.Span);
            else if (preview.Bullet is { } bullet)
                mark.Area = Line(bullet.FlightOffset(bullet.LifeTicks).Length, 2 * bullet.Radius);
            else if (preview.Kind != Preview.Zone)
            {
                var end = Aims.Destination(from, angle, preview.Reach, goal);
                mark.Point = end = walls?.Stop(from, end, ship.Radius, flies: false) ?? end;
                if (preview.Kind == Preview.Lunge) mark.Area = Line(from.DistanceTo(end), 2 * ship.Radius);
            }
            else if ((preview.OnSelf || aim == Aim.Self ? from : goal) is { } centre)
                mark.Area = new ZoneArea(preview.Shape, centre, angle, preview.Reach, preview.Span);
            return mark;
        }

        private static BodyView? AimedAlly(Scene scene, ShipView ship, in SlotView slot, in Controls controls)
        {
            scene.Candidates.Clear();
            foreach (var body in scene.AlliesFor(slot))
                if (body.Id != ship.Id || !slot.Ability.IsMovement)
                    scene.Candidates.Add(new Ally(body.Id, body.Position));
            var aimed = Aims.AimedAlly(scene.Candidates, ship.Position, controls, slot.Ability.Range, scene.Bounds);
            return scene.BodyById(aimed?.Id ?? 0);
        }
    }
}

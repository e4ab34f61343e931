namespace Bossroom.Tests;

/// <summary>What a game may ask of a frame's scene, as the kit's README lists it.</summary>
internal static class SceneQueries
{
    private const double ZoneTicks = 10;
    private const double WallReach = 300;

    public static object Of(Scene scene, int seat, Controls controls)
    {
        var own = scene.Ships.Single(ship => ship.Id == seat);
        BodyView[] bodies = [.. scene.Ships, .. scene.OtherBodies()];
        return new
        {
            Usable = scene.Ships.Select(ship => scene.UsableFrom(ship)?.Id),
            Slots = own.Slots.Select(slot => OfSlot(scene, own, slot, controls)),
            Zones = scene.Zones.Select(zone => new
            {
                Ahead = zone.ZoneAhead(ZoneTicks).Area,
                Covers = IdsOf(bodies.Where(body => scene.ZoneCovers(zone, body.Position, body.Radius))),
            }),
            Walls = scene.WallsIn() is { } walls ? OfWalls(walls, own.Position, controls.Aim, bodies) : null,
        };
    }

    private static object OfSlot(Scene scene, ShipView own, SlotView slot, Controls controls)
    {
        var mark = scene.AimingMark(own, slot, controls);
        return new { Allies = IdsOf(scene.AlliesFor(slot)), mark.Point, Ally = mark.Ally?.Id, mark.Area };
    }

    private static object OfWalls(Walls walls, Point from, double aim, BodyView[] bodies)
    {
        List<Segment> near = [];
        walls.Near(from, WallReach, near);
        return new
        {
            Hidden = IdsOf(bodies.Where(body => walls.BlocksSight(from, body.Position))),
            Ray = walls.LengthOfRay(from, from.PointAt(aim, WallReach)),
            Near = near.Count,
        };
    }

    private static int[] IdsOf(IEnumerable<BodyView> bodies) => [.. bodies.Select(body => body.Id)];
}

namespace Bossroom
{
    /// <summary>Questions about a scene. None allocates.</summary>
    public static class Queries
    {
        /// <summary>The enemies, allies and neutrals: every body that is not a ship.</summary>
        public static ReadOnlyList<EnemyView> OtherBodies(this Scene scene) => scene.Others;

        /// <summary>The ship, enemy, ally or neutral with this id.</summary>
        public static BodyView? BodyById(this Scene scene, int id)
        {
            if (id == 0) return null;
            foreach (var ship in scene.Ships)
                if (ship.Id == id) return ship;
            foreach (var body in scene.Others)
                if (body.Id == id) return body;
            return null;
        }

        /// <summary>The walls of its map, with the doors as they are: to test sight or a step against.</summary>
        public static Walls? WallsIn(this Scene scene) => scene.Map?.Walls;

        /// <summary>What this ship's use button would use. That is never what it carries.</summary>
        public static EnemyView? UsableFrom(this Scene scene, ShipView ship)
        {
            EnemyView? nearest = null;
            var nearestGap = double.PositiveInfinity;
            foreach (var body in scene.Others)
            {
                if (body.UseRange == 0 || body.AttachedTo == ship.Id) continue;
                var gap = ship.Position.DistanceTo(body.Position) - body.Radius;
                if (gap > body.UseRange || gap >= nearestGap) continue;
                if (scene.WallsIn()?.BlocksSight(ship.Position, body.Position) != true)
                    (nearest, nearestGap) = (body, gap);
            }
            return nearest;
        }

        /// <summary>A zone as its rates will have made it, this many ticks after its scene.</summary>
        public static ZoneView ZoneAhead(this ZoneView zone, double ticks)
        {
            if (zone.Rates is { } rates) zone.Area = zone.Area.At(rates, zone.TicksToLand, ticks);
            return zone;
        }

        /// <summary>
        /// Whether a body of this centre and radius is where a zone hits, allowing for edges and sight.
        /// </summary>
        public static bool ZoneCovers(this Scene scene, in ZoneView zone, Point centre, double radius)
        {
            var area = zone.Area;
            if (!(zone.ByEdge ? area.Touches(centre, radius) : area.Contains(centre))) return false;
            if (!zone.NeedsSight) return true;
            foreach (var obstacle in scene.Obstacles)
                if (Geometry.BlocksSight(obstacle.Position, obstacle.Radius, area.Position, centre)) return false;
            return scene.WallsIn()?.BlocksSight(area.Position, centre) != true;
        }
    }
}

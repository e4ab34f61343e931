namespace Bossroom.Bot;

/// <summary>Steers from the scene alone: it tries a few ways to go, and takes the one that ends up best.</summary>
internal sealed class Pilot
{
    private const int Ways = 12;
    private const double LookAheadSeconds = 0.35;
    private const double WantedDistance = 330;
    private const double Clearance = 25;
    /// <summary>One threat outweighs being this many units out of place.</summary>
    private const double ThreatCost = 1000;

    private bool isPressing;

    public Controls Steer(Scene scene, int seat)
    {
        if (scene.BodyById(seat) is not ShipView { Downed: false } ship) return default;
        var target = scene.Enemies
            .Where(enemy => !enemy.Untargetable)
            .MinBy(enemy => (enemy.Immune, ship.Position.DistanceTo(enemy.Position)));
        var way = Enumerable.Range(0, Ways)
            .Select(index => default(Point).PointAt(Math.Tau * index / Ways, 1))
            .Prepend(default)
            .MinBy(way => ThreatCost * ThreatsOn(scene, ship, way) + Misplacement(scene, Ahead(ship, way), target));
        var controls = new Controls { MoveX = way.X, MoveY = way.Y, Dash = ThreatsOn(scene, ship, way) > 0 };
        return target == null ? controls : Attack(controls, ship, target);
    }

    private Controls Attack(Controls controls, ShipView ship, EnemyView target)
    {
        controls.Aim = ship.Position.AngleTo(target.Position);
        controls.AimDistance = ship.Position.DistanceTo(target.Position);
        controls.Fire = true;
        // Most abilities need their button to come up between casts.
        isPressing = !isPressing;
        foreach (var slot in ship.Slots.Where(slot => slot.Button != Button.Fire))
            controls[slot.Button] = slot.Ready && isPressing;
        return controls;
    }

    private static Point Ahead(ShipView ship, Point way, double seconds = LookAheadSeconds) =>
        ship.Position + way * (ship.Speed * seconds);

    /// <summary>It goes where a script advises, or else to a team-mate who is down, or keeps its distance.</summary>
    private static double Misplacement(Scene scene, Point point, EnemyView? target)
    {
        foreach (var advice in scene.Advice)
            if (advice.Kind == AdviceKind.Go) return point.DistanceTo(advice.Position);
        if (scene.Ships.FirstOrDefault(ship => ship.Downed) is { } downed) return point.DistanceTo(downed.Position);
        return target == null ? 0 : Math.Abs(point.DistanceTo(target.Position) - target.Radius - WantedDistance);
    }

    private static int ThreatsOn(Scene scene, ShipView ship, Point way)
    {
        var (end, reach) = (Ahead(ship, way), ship.Radius + Clearance);
        var isBlocked = !scene.Bounds.IsInside(end, ship.Radius)
            || scene.WallsIn()?.IsClear(ship.Position, end, ship.Radius, flies: false) == false
            || scene.Obstacles.Any(obstacle => end.DistanceTo(obstacle.Position) < obstacle.Radius + ship.Radius);
        return (isBlocked ? 1 : 0)
            + scene.Bullets.Count(bullet => bullet.Seat == 0 && Meets(bullet, ship, way))
            + scene.Beams.Count(beam => beam.Seat == 0 && DistanceTo(beam, end) < beam.Width / 2 + reach)
            + scene.Zones.Count(zone => zone is { Seat: 0, Advice: ZoneAdvice.Avoid } && zone.Area.Touches(end, reach));
    }

    private static bool Meets(BulletView bullet, ShipView ship, Point way) => Enumerable.Range(1, 5)
        .Select(step => LookAheadSeconds * step / 5)
        .Any(seconds => Ahead(ship, way, seconds).DistanceTo(bullet.Position + bullet.Velocity * seconds)
            < ship.Radius + bullet.Radius + Clearance);

    private static double DistanceTo(BeamView beam, Point point)
    {
        var along = beam.Position.DistanceTo(point) * Math.Cos(beam.Position.AngleTo(point) - beam.Angle);
        return point.DistanceTo(beam.Position.PointAt(beam.Angle, Math.Clamp(along, 0, beam.Length)));
    }
}

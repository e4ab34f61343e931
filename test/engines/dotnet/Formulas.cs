using static Bossroom.Tests.VectorArguments;

namespace Bossroom.Tests;

/// <summary>Each formula of the motion vectors, as the library has it.</summary>
internal static class Formulas
{
    public static object? Apply(string name, Json args)
    {
        double N(int index) => args[index].AsDouble();
        Point P(int index) => PointOf(args[index]);
        Point Pair(int index) => new(N(index), N(index + 1));
        var first = args[0];
        double Own(string key) => first[key].AsDouble();
        double RadiusOf(int index) => args[index]["radius"].AsDouble();

        return name switch
        {
            "turnBetween" => Geometry.TurnBetween(N(0), N(1)),
            "firstContact" => Geometry.FirstContact(Pair(0), Pair(2), N(4)),
            "courseOf" => FormOf(Course.Of(P(0), PointOf(first, "vx", "vy"), (long)Own("courseTickLow"), (long)N(1))),
            "extrapolate" => new Course(P(0), PointOf(first, "vx", "vy"), Own("courseTick")).Extrapolate(N(1)),
            "boundsAt" => BoundsOf(first).ClosingAt(Own("startScale"), Own("startTick"), Own("lockTick"), N(1)),
            "isInside" => BoundsOf(first).IsInside(Pair(1), N(3)),
            "nearestInside" => BoundsOf(first).NearestInside(Pair(1), N(3)),
            "obstacleAt" => ObstacleOf(first, 0).At(N(1)),
            "flightOffset" => new BulletKind(first).FlightOffset(N(1)),
            "bulletPosition" => VolleyOf(first).RayOf((int)N(1)).Along(P(2)),
            "isSpent" => VolleyShape.IsSpent((uint)N(0), (int)N(1)),
            "fan" => FormOf(VolleyShape.Fan(P(0), N(1), (int)N(2), N(3))),
            "beamAngleAt" => BeamOf(first).AngleAt(N(1)),
            "beamTouches" => BeamOf(first).Touches(N(1), P(2), RadiusOf(2)),
            "beamLengthAt" => BeamOf(first).LengthAt(N(1), WallsOf(args[2])),
            "beamReaches" => BeamOf(first).Reaches(N(1), P(2), RadiusOf(2), WallsOf(args[3])),
            "zoneContains" => AreaOf(first, P(1)).Contains(P(2)),
            "zoneTouches" => AreaOf(first, P(1)).Touches(P(2), RadiusOf(2)),
            "zoneAt" => AreaOf(first, P(0)).At(RatesOf(args[1]), args[1]["landTick"].AsDouble(), N(2)),
            "lineBetween" => ZoneArea.LineBetween(P(0), P(1), N(2)),
            "blocksSight" => Geometry.BlocksSight(P(0), RadiusOf(0), P(1), P(2)),
            "meterAt" => MeterOf(first).At(N(1)),
            "restrict" => KitForm.ControlsOf(first).Restrict((Disables)N(1)),
            "stackedFactor" => ShipMotion.StackedFactor(N(0), N(1)),
            "stepShip" => Fly(first, mayDrive: false),
            "stepOrDrive" => Fly(first, mayDrive: true),
            "startDrive" => StartDrive(MotionOf(first), Pair(1), N(3), N(4)),
            "destination" => Aims.Destination(P(0), N(1), N(2), args[3].IsNull ? null : P(3)),
            "velocityTo" => ShipMotion.VelocityTo(P(0), P(1), N(2)),
            "aimedPoint" => Aims.AimedPoint(P(0), KitForm.ControlsOf(args[1]), RangeOf(args[2]), BoundsOf(args[3])),
            "aimedAlly" => AimedAlly(args),
            "isOpenAt" => Walls.IsOpenAt(first["open"].AsBool(), Own("changeTick"), N(1)),
            "normalAt" => FormOf(SegmentOf(first).NormalAt(Pair(1))),
            "contactWith" => SegmentOf(first).ContactWith(Pair(1), Pair(3), N(5)),
            "stop" => WallsOf(first).Stop(P(1), P(2), N(3), flies: false),
            "slide" => Slide(WallsOf(first), MoverOf(args[1]), P(2), N(3)),
            _ => SlotFormulas.Apply(name, args),
        };
    }

    private static List<object> Fly(Json flight, bool mayDrive)
    {
        var (ship, handling) = (MotionOf(flight["ship"]), HandlingOf(flight["handling"]));
        var around = SurroundingsOf(flight);
        var steps = new List<object>();
        foreach (var controls in flight["inputs"].Items.Select(KitForm.ControlsOf))
        {
            if (mayDrive) ship.StepOrDrive(controls, handling, around);
            else ship.Step(controls, handling, around);
            steps.Add(FormOf(ship));
            around.Tick++;
        }
        return steps;
    }

    private static object StartDrive(ShipMotion ship, Point velocity, double ticks, double tick)
    {
        ship.StartDrive(velocity, ticks, tick);
        return FormOf(ship);
    }

    private static object Slide(Walls walls, Mover body, Point from, double radius)
    {
        walls.Slide(ref body, from, radius, flies: false);
        return new { body.Position, body.Velocity };
    }

    private static object? AimedAlly(Json args)
    {
        var allies = args[0].Items.Select(ally => new Ally(ally["id"].AsInt(), PointOf(ally))).ToList();
        var found = Aims.AimedAlly(
            allies, PointOf(args[1]), KitForm.ControlsOf(args[2]), RangeOf(args[3]), BoundsOf(args[4]));
        return found is { } aimed ? new { aimed.Id, aimed.Position } : null;
    }

    private static object FormOf(Course course) => new { course.Position, course.Velocity, CourseTick = course.Tick };

    private static object FormOf((Point Normal, double Gap) face) => new { Position = face.Normal, face.Gap };

    private static object FormOf(VolleyShape shape) =>
        new { shape.Position, shape.Angle, StepX = shape.Step.X, StepY = shape.Step.Y, shape.StepAngle, shape.Count };

    private static object FormOf(ShipMotion ship) => new
    {
        ship.Body.Position,
        ship.Body.Velocity,
        PullX = ship.Pull.X,
        PullY = ship.Pull.Y,
        ship.DashEndTick,
        ship.DashReadyTick,
        DriveX = ship.Drive.X,
        DriveY = ship.Drive.Y,
        ship.DriveEndTick,
    };
}

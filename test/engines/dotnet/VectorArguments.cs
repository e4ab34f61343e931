namespace Bossroom.Tests;

/// <summary>Turns the motion vectors' arguments into the library's types.</summary>
internal static class VectorArguments
{
    private const double MapHalfSide = 1000;

    public static Point PointOf(Json json, string x = "x", string y = "y") => new(json.Number(x), json.Number(y));

    public static Mover MoverOf(Json json) => new(PointOf(json), PointOf(json, "vx", "vy"));

    public static double RangeOf(Json json) => json.AsDouble() == 0 ? double.PositiveInfinity : json.AsDouble();

    public static Bounds BoundsOf(Json json) =>
        new(MemberOf<BoundsShape>(json["shape"]), PointOf(json), json.Number("halfWidth"), json.Number("halfHeight"));

    public static ZoneArea AreaOf(Json json, Point origin) => new(
        MemberOf<ZoneShape>(json["shape"]), origin, json.Number("angle"), json.Number("reach"), json.Number("span"));

    public static ZoneRates RatesOf(Json json) =>
        new(json.Number("growth"), PointOf(json, "vx", "vy"), json.Number("turn"));

    public static VolleyShape VolleyOf(Json json) => new(
        PointOf(json), json.Number("angle"), PointOf(json, "stepX", "stepY"),
        json.Number("stepAngle"), json["count"].AsInt());

    public static Segment SegmentOf(Json json) => new(
        PointOf(json, "x1", "y1"), PointOf(json, "x2", "y2"),
        json.Number("radius"), json["low"].AsBool(), json["door"].AsInt());

    public static Walls WallsOf(Json json) =>
        new(new SegmentGrid([.. json.Items.Select(SegmentOf)], MapHalfSide, MapHalfSide), []);

    public static T MemberOf<T>(Json name) where T : struct => Enum.Parse<T>(name.AsString(), ignoreCase: true);

    public static Obstacle ObstacleOf(Json json, int id) =>
        Filled<Obstacle>(json) with { Id = id, Position = PointOf(json), Drift = PointOf(json, "driftX", "driftY") };

    public static BeamPath BeamOf(Json json) => Filled<BeamPath>(json) with { Position = PointOf(json) };

    public static MeterCourse MeterOf(Json json) => Filled<MeterCourse>(json);

    public static Handling HandlingOf(Json json) => Filled<Handling>(json);

    public static ShipMotion MotionOf(Json json) => Filled<ShipMotion>(json) with
    {
        Body = MoverOf(json),
        Pull = PointOf(json, "pullX", "pullY"),
        Drive = PointOf(json, "driveX", "driveY"),
    };

    public static Surroundings SurroundingsOf(Json flight)
    {
        var terrain = new Terrain();
        terrain.All.AddRange(flight["obstacles"].Items.Select(ObstacleOf));
        terrain.Index();
        var walls = flight.Has("walls") ? WallsOf(flight["walls"]) : null;
        var bounds = BoundsOf(flight["bounds"]);
        return Filled<Surroundings>(flight) with { Bounds = bounds, Terrain = terrain, Walls = walls };
    }

    private static double Number(this Json json, string key) => json[key].AsDouble();

    /// <summary>With each field that is a number set from the key of its name.</summary>
    private static T Filled<T>(Json json) where T : struct
    {
        object boxed = default(T);
        foreach (var field in typeof(T).GetFields().Where(field => field.FieldType == typeof(double)))
            field.SetValue(boxed, json.Number(char.ToLowerInvariant(field.Name[0]) + field.Name[1..]));
        return (T)boxed;
    }
}

using System.IO.Compression;

namespace Bossroom.Tests;

/// <summary>A frame from the server or, without one, a frame to draw. The keys are those that it expects.</summary>
internal sealed record Step(byte[]? Received, double NowMs, Controls Controls, string[] Keys);

/// <summary>One of the conformance kit's recordings.</summary>
internal sealed class Recording
{
    public const string Suffix = ".json.gz";

    public Recording(string file)
    {
        using var reader = new StreamReader(new GZipStream(File.OpenRead(file), CompressionMode.Decompress));
        var json = Json.Parse(reader.ReadToEnd());
        (Reservation, Parts, IsPlayer) = (json["reservation"], json["parts"], json["role"].AsString() == "player");
        Typed = [.. json["typed"].Items.Select(text => text.AsString())];
        Steps = [.. json["steps"].Items.Select(StepOf)];
    }

    public Json Reservation { get; }

    public Json Parts { get; }

    public bool IsPlayer { get; }

    public string[] Typed { get; }

    public Step[] Steps { get; }

    private static Step StepOf(Json step) => new(
        step.Has("receive") ? Convert.FromBase64String(step["receive"].AsString()) : null,
        step["frame"].AsDouble(),
        KitForm.ControlsOf(step["controls"]),
        [.. step["expect"].Fields.Keys]);
}

using System.Text.Json.Nodes;

namespace Bossroom.Tests;

/// <summary>Answers the conformance kit, as clients/conformance/README.md describes.</summary>
internal static class Answers
{
    private const string Vectors = "motion-vectors.json";
    private const double TicksAhead = 2.5;

    public static void Write(string kit, string folder)
    {
        Directory.CreateDirectory(folder);
        void Save(string name, JsonNode answer) => File.WriteAllText(Path.Combine(folder, name), answer.ToJsonString());
        Save(Vectors, ToVectors(Json.Parse(File.ReadAllText(Path.Combine(kit, Vectors)))));
        foreach (var file in Directory.GetFiles(Path.Combine(kit, "recordings"), "*" + Recording.Suffix))
            Save(Path.GetFileName(file).Replace(Recording.Suffix, ".json"), ToRecording(new Recording(file)));
    }

    private static JsonObject ToVectors(Json vectors) => new(vectors.Fields.Select(formula => KeyValuePair.Create(
        formula.Key,
        KitForm.Of(formula.Value.Items.Select(vector => Formulas.Apply(formula.Key, vector["args"]))))));

    private static JsonArray ToRecording(Recording recording)
    {
        using var client = new FedClient(recording);
        JsonArray answers = [], events = [], sends = [];
        client.InputSent += frame => sends.Add(Convert.ToBase64String(frame));
        client.Joined += session => KitForm.ListenTo(session, (name, value) =>
            events.Add(new JsonObject { ["name"] = name, ["event"] = value }));
        foreach (var step in recording.Steps)
        {
            (events, sends) = ([], []);
            Scene? drawn = null;
            if (step.Received == null) drawn = client.Frame(step);
            else client.Receive(step.Received);
            answers.Add(new JsonObject(step.Keys.Select(key => KeyValuePair.Create(key, key switch
            {
                "events" => events,
                "sends" => sends,
                "state" => KitForm.Of(client.Session?.State),
                "kinds" => KitForm.Of(client.Session?.Kinds),
                "scene" => KitForm.Of(drawn ?? client.Session?.SceneAt(client.Session.State.Tick + TicksAhead)),
                "queries" => KitForm.Of(SceneQueries.Of(drawn!, client.Session!.Seat, step.Controls)),
                "codes" => KitForm.Of(recording.Typed.Select(PartyCode.FindPartyCode)),
                _ => throw new InvalidDataException($"A step expects {key}, which this program cannot answer."),
            }))));
        }
        return answers;
    }
}

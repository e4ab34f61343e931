using System.Collections;
using System.Reflection;
using System.Text.Json;
using System.Text.Json.Nodes;

namespace Bossroom.Tests;

/// <summary>Turns what the library gives into the conformance kit's JSON, by its public properties.</summary>
internal static class KitForm
{
    /// <summary>In JavaScript their ids are text: the keys of the state's maps.</summary>
    private static readonly Type[] WithTextIds =
        [typeof(AdviceView), typeof(BeamView), typeof(CueView), typeof(MeterView), typeof(PingView), typeof(ZoneView)];

    /// <summary>A definition inside something else is cut down to what names it.</summary>
    public static JsonNode? Of(object? value) => value switch
    {
        null or Side.Party => null,
        double number => double.IsFinite(number) ? number : null,
        string or bool or int or long => JsonSerializer.SerializeToNode(value),
        Disables bits => (int)bits,
        Enum member => Camel(member.ToString()),
        Json json => JsonNode.Parse(json.ToString()),
        Point point => new JsonObject { ["x"] = Of(point.X), ["y"] = Of(point.Y) },
        Kind kind => new JsonObject { ["id"] = kind.Id },
        MapKind map => new JsonObject { ["id"] = map.Id },
        AbilityKind ability => new JsonObject { ["index"] = ability.Index },
        IMapTarget and IEnumerable map => new JsonObject(map.Cast<object>().Select(EntryOf)),
        IEnumerable list => ListOf(list, Of),
        _ => InFull(value),
    };

    public static Controls ControlsOf(Json json)
    {
        var controls = new Controls
        {
            MoveX = json["moveX"].AsDouble(),
            MoveY = json["moveY"].AsDouble(),
            Aim = json["aim"].AsDouble(),
            AimDistance = json["aimDistance"].AsDouble(),
            Ally = json["ally"].AsInt(),
        };
        foreach (var button in Buttons.All) controls[button] = json[Camel(button.ToString())].AsBool();
        return controls;
    }

    /// <summary>Tells of each of the fight's events, under its name in JavaScript.</summary>
    public static void ListenTo(Session session, Action<string, JsonNode?> tell)
    {
        foreach (var about in typeof(FightEvents).GetEvents())
        {
            var name = about.Name == nameof(Session.Pinged) ? "ping" : Camel(about.Name);
            var relay = new Func<string, Action<string, JsonNode?>, Delegate>(RelayOf<object>).Method
                .GetGenericMethodDefinition().MakeGenericMethod(about.EventHandlerType!.GenericTypeArguments);
            about.AddEventHandler(session, (Delegate?)relay.Invoke(null, [name, tell]));
        }
    }

    private static Action<T> RelayOf<T>(string name, Action<string, JsonNode?> tell) => value => tell(name, Of(value));

    private static string Camel(string name) => JsonNamingPolicy.CamelCase.ConvertName(name);

    private static JsonArray ListOf(IEnumerable list, Func<object, JsonNode?> form) =>
        [.. list.Cast<object>().Select(form)];

    private static KeyValuePair<string, JsonNode?> EntryOf(object pair)
    {
        object? Read(string name) => pair.GetType().GetProperty(name)?.GetValue(pair);
        return new($"{Read("Key")}", Of(Read("Value")));
    }

    private static JsonObject InFull(object owner)
    {
        var form = new JsonObject();
        foreach (var property in owner.GetType().GetProperties(BindingFlags.Public | BindingFlags.Instance))
            if (property.GetIndexParameters().Length == 0)
                Add(form, owner, Camel(property.Name), property.GetValue(owner));
        return form;
    }

    private static void Add(JsonObject form, object owner, string key, object? value)
    {
        switch (owner, key, value)
        {
            case (Scene, "kinds", _):
                break;
            case (_, "position", Point) or (ZoneView, "area", _):
                foreach (var (name, field) in Of(value)!.AsObject()) form[name] = field?.DeepClone();
                break;
            case (_, "velocity", Point velocity):
                (form["vx"], form["vy"]) = (Of(velocity.X), Of(velocity.Y));
                break;
            case (BulletView, "volley", _):
            case (_, "id", _) when WithTextIds.Contains(owner.GetType()):
                form[key] = value is 0 ? "" : $"{value}";
                break;
            case (ZoneView { Key: var (cause, landTick) }, "key", _):
                form[key] = $"{cause} {landTick}";
                break;
            case (Kinds, _, IEnumerable list and not string):
                form[key] = ListOf(list, InFull);
                break;
            case (MechanicKind, _, AbilityKind ability):
                form[key] = InFull(ability);
                break;
            default:
                form[key] = Of(value);
                break;
        }
    }
}

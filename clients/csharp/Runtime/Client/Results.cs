using System;
using System.Collections.Generic;
using System.Linq;

namespace Bossroom
{
    /// <summary>What players get once a run has ended and the attempt to store its result is over.</summary>
    public sealed class ResultNotice
    {
        internal ResultNotice(Json json)
        {
            Result = new RunResult(json["result"]);
            Saved = json["saved"].AsBool();
            PlayerIndex = json.Has("playerIndex") ? json["playerIndex"].AsInt() : (int?)null;
            HasReplay = json["hasReplay"].AsBool();
        }

        public RunResult Result { get; }

        /// <summary>Whether the result is safely stored. If not, a reward for it may come late or never.</summary>
        public bool Saved { get; }

        /// <summary>Which of the result's players this client is, if it took part.</summary>
        public int? PlayerIndex { get; }

        /// <summary>Whether this client can ask for the run's replay.</summary>
        public bool HasReplay { get; }
    }

    /// <summary>A result or a part of one. docs/backend.md says what each field means.</summary>
    public abstract class ResultPart
    {
        private protected ResultPart(Json json) => Json = json;

        /// <summary>All of it, with any field that a later server has added.</summary>
        public Json Json { get; }

        private protected T[] ListOf<T>(string key, Func<Json, T> read) => Json[key].Items.Select(read).ToArray();

        private protected string[] Texts(string key) => ListOf(key, item => item.AsString());

        private protected Dictionary<string, double> Numbers(string key) =>
            Json[key].Fields.ToDictionary(field => field.Key, field => field.Value.AsDouble());
    }

    /// <summary>What became of one run.</summary>
    public sealed class RunResult : ResultPart
    {
        internal RunResult(Json json) : base(json) { }

        public string Id => Json["id"].AsString();
        public string RoomId => Json["roomId"].AsString();
        public string Mode => Json["mode"].AsString();
        /// <summary><c>victory</c>, <c>defeat</c>, <c>abandoned</c> or, with a reason, <c>aborted</c>.</summary>
        public string Outcome => Json["outcome"].AsString();
        public string? Reason => Json["reason"].AsStringOrNull();
        public string Seed => Json["seed"].AsString();
        public double Difficulty => Json["difficulty"].AsDouble();
        public string ContentHash => Json["contentHash"].AsString();
        /// <summary>ISO 8601.</summary>
        public string StartedAt => Json["startedAt"].AsString();
        public double DurationSeconds => Json["durationSeconds"].AsDouble();
        public int StartLevel => Json["startLevel"].AsInt(1);
        public int LevelReached => Json["levelReached"].AsInt();
        public IReadOnlyList<string> BossesKilled => Texts("bossesKilled");
        public IReadOnlyList<BossResult> Bosses => ListOf("bosses", boss => new BossResult(boss));
        public IReadOnlyDictionary<string, double> Awards => Numbers("awards");
        public IReadOnlyList<PlayerResult> Players => ListOf("players", player => new PlayerResult(player));
    }

    /// <summary>How the fight with one boss went.</summary>
    public sealed class BossResult : ResultPart
    {
        internal BossResult(Json json) : base(json) { }

        public string Id => Json["id"].AsString();
        public string Outcome => Json["outcome"].AsString();
        public double Seconds => Json["seconds"].AsDouble();
    }

    /// <summary>One player's part in a run.</summary>
    public sealed class PlayerResult : ResultPart
    {
        internal PlayerResult(Json json) : base(json) { }

        /// <summary>A guest or a bot has none.</summary>
        public string? UserId => Json["userId"].AsStringOrNull();
        /// <summary>The player's own text. Never treat it as rich text.</summary>
        public string Name => Json["name"].AsString();
        public int Seat => int.TryParse(Json["seat"].AsString(), out var seat) ? seat : 0;
        public string Ship => Json["ship"].AsString();
        public LoadoutResult Loadout => new LoadoutResult(Json["loadout"]);
        public bool Bot => Json["bot"].AsBool();
        public bool Left => Json["left"].AsBool();
        public bool Connected => Json["connected"].AsBool();
        public double SecondsPresent => Json["secondsPresent"].AsDouble();
        public double SecondsIdle => Json["secondsIdle"].AsDouble();
        public double DamageDealt => Json["damageDealt"].AsDouble();
        public double DamageTaken => Json["damageTaken"].AsDouble();
        public double HealingDone => Json["healingDone"].AsDouble();
        public int Revives => Json["revives"].AsInt();
        /// <summary>What brought their ship down, each time. A cause is the id of one of the mechanics.</summary>
        public IReadOnlyList<(double Second, string Cause)> Downs =>
            ListOf("downs", down => (down["second"].AsDouble(), down["cause"].AsString()));
        public IReadOnlyDictionary<string, double> Awards => Numbers("awards");
        public IReadOnlyList<string> Upgrades => Texts("upgrades");
    }

    /// <summary>What a player flew with.</summary>
    public sealed class LoadoutResult : ResultPart
    {
        internal LoadoutResult(Json json) : base(json) { }

        public string Weapon => Json["weapon"].AsString();
        public IReadOnlyList<string> Abilities => Texts("abilities");
        public IReadOnlyList<string> Upgrades => Texts("upgrades");
        /// <summary>Factors for <c>hull</c>, <c>shield</c>, <c>speed</c> and <c>damage</c>.</summary>
        public IReadOnlyDictionary<string, double> Modifiers => Numbers("modifiers");
    }
}

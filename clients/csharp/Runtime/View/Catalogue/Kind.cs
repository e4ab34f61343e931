namespace Bossroom
{
    /// <summary>A definition from the content, such as a kind of enemy or cue. A blank's id is empty.</summary>
    public class Kind
    {
        internal Kind(Json entry, string? id = null)
        {
            Id = id ?? entry["id"].AsString();
            Name = entry["name"].AsString();
            Description = entry["description"].AsStringOrNull();
            Meta = MetaOf(entry);
        }

        private protected Kind(Kind other) =>
            (Id, Name, Description, Meta) = (other.Id, other.Name, other.Description, other.Meta);

        public string Id { get; }
        public string Name { get; }
        /// <summary>For players to read. An ability, a weapon, a ship or a status may have one.</summary>
        public string? Description { get; }
        /// <summary>Whatever the content put under <c>meta</c>. Nothing checks its shape.</summary>
        public Json Meta { get; }

        internal static Json MetaOf(Json entry) => Json.Parse(entry["meta"].AsString("{}"));
    }

    /// <summary>Whatever can be behind an attack, a cast or a death.</summary>
    public sealed class MechanicKind : Kind
    {
        private WeaponKind? asWeapon;

        internal MechanicKind(Json entry) : base(entry, IdIn(entry["cause"].AsString()))
        {
            Cause = entry["cause"].AsString();
            TelegraphTicks = entry["telegraphTicks"].AsInt();
            SustainTicks = entry["sustainTicks"].AsInt();
            CooldownTicks = entry["cooldownTicks"].AsInt();
            Range = entry["range"].AsDouble();
        }

        /// <summary>Such as <c>affix:volatile</c>, for the id <c>volatile</c>.</summary>
        public string Cause { get; }
        public int TelegraphTicks { get; }
        public int SustainTicks { get; }
        public int CooldownTicks { get; }
        /// <summary>0 means any.</summary>
        public double Range { get; }
        /// <summary>For an ability: how a ship casts it.</summary>
        public AbilityKind? Ability { get; internal set; }

        /// <summary>For code that expects every ship to have a gun.</summary>
        internal WeaponKind AsWeapon => asWeapon ??= new WeaponKind(this);

        private static string IdIn(string cause) => cause.Substring(cause.IndexOf(':') + 1);
    }

    /// <summary>A timed effect.</summary>
    public sealed class StatusKind : Kind
    {
        internal StatusKind(Json entry) : base(entry) =>
            (Speed, Disables) = (entry["speed"].AsDouble(1), (Disables)entry["disables"].AsInt());

        /// <summary>Its speed factor at one stack.</summary>
        public double Speed { get; }
        /// <summary>What it takes from its bearer.</summary>
        public Disables Disables { get; }
    }

    /// <summary>A boss that a party can choose or meet.</summary>
    public sealed class BossKind : Kind
    {
        internal BossKind(Json entry) : base(entry)
        {
            MinPlayers = entry["minPlayers"].AsInt(1);
            Thresholds = entry["thresholds"].ToList(share => share.AsDouble());
        }

        public int MinPlayers { get; }
        /// <summary>The shares of its health at which a phase ends, to mark on its bar.</summary>
        public ReadOnlyList<double> Thresholds { get; }
    }

    /// <summary>A run that a player can choose.</summary>
    public sealed class ModeKind : Kind
    {
        internal ModeKind(Json entry) : base(entry)
        {
            ReadOnlyList<string> Texts(string key) => entry[key].ToList(text => text.AsString());
            (Levels, LevelNames, LevelGoals) = (Texts("levels"), Texts("levelNames"), Texts("levelGoals"));
            FixedBoss = entry["fixedBoss"].AsBool();
        }

        /// <summary>The kind of each level.</summary>
        public ReadOnlyList<string> Levels { get; }
        /// <summary>Each level's own words for players, or "".</summary>
        public ReadOnlyList<string> LevelNames { get; }
        public ReadOnlyList<string> LevelGoals { get; }
        /// <summary>Choosing a boss changes nothing.</summary>
        public bool FixedBoss { get; }
    }
}

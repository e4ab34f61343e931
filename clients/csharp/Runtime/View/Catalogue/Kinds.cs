using System;
using System.Collections.Generic;
using System.Linq;

namespace Bossroom
{
    /// <summary>
    /// The catalogue, with each <c>meta</c> parsed and each index followed. The state points into it.
    /// </summary>
    public sealed class Kinds
    {
        internal Kinds() { }

        public string Hash { get; private set; } = "";
        public double ReviveRadius { get; private set; }
        /// <summary>
        /// The least warning that a hostile attack gives. Null if that is the one in <c>Constants</c>.
        /// </summary>
        public int? MinWarningTicks { get; private set; }
        /// <summary>The pack's title, colours and words.</summary>
        public Json Theme { get; private set; } = Json.Map();
        /// <summary>The name of the asset that lists all art and sound.</summary>
        public string? Manifest { get; private set; }
        /// <summary>What to put before the name of an asset to fetch it. Only the client's catalogue has it.</summary>
        public string? AssetUrl { get; internal set; }

        public ReadOnlyList<ModeKind> Modes { get; } = new();
        public ReadOnlyList<BossKind> Bosses { get; } = new();
        public ReadOnlyList<Kind> Enemies { get; } = new();
        public ReadOnlyList<ShipKind> Ships { get; } = new();
        public ReadOnlyList<WeaponKind> Weapons { get; } = new();
        public ReadOnlyList<BulletKind> Bullets { get; } = new();
        public ReadOnlyList<MechanicKind> Mechanics { get; } = new();
        public ReadOnlyList<StatusKind> Statuses { get; } = new();
        public ReadOnlyList<Kind> Cues { get; } = new();
        public ReadOnlyList<Kind> Meters { get; } = new();
        public ReadOnlyList<MapKind> Maps { get; } = new();

        /// <summary>
        /// Each goes to its index, after blanks if need be. A kind that is there already stays the same object.
        /// </summary>
        internal void AddEntries(params Json[] parts)
        {
            void Add<T>(ReadOnlyList<T> list, string key, Func<Json, T> read, Func<T, bool> isBlank)
            {
                var blank = read(Json.Null);
                foreach (var (index, entry) in EntriesOf(parts, key))
                {
                    while (list.Count <= index) list.Items.Add(blank);
                    if (isBlank(list[index])) list.Items[index] = read(entry);
                }
            }

            foreach (var part in parts) ReadHeader(part);
            // Each list comes after those that it points into.
            Add(Bullets, "bullets", entry => new BulletKind(entry), bullet => bullet.LifeTicks == 0);
            Add(Mechanics, "mechanics", entry => new MechanicKind(entry), mechanic => mechanic.Cause == "");
            Add(Weapons, "weapons", WeaponOf, IsBlank);
            Add(Enemies, "enemies", entry => new Kind(entry), IsBlank);
            Add(Statuses, "statuses", entry => new StatusKind(entry), IsBlank);
            AddAbilities(EntriesOf(parts, "abilities"));
            Add(Bosses, "bosses", entry => new BossKind(entry), IsBlank);
            Add(Cues, "cues", entry => new Kind(entry), IsBlank);
            Add(Meters, "meters", entry => new Kind(entry), IsBlank);
            Add(Maps, "maps", entry => new MapKind(entry), map => map.Id == "");
            Add(Modes, "modes", entry => new ModeKind(entry), IsBlank);
            Add(Ships, "ships", entry => new ShipKind(entry, this), IsBlank);
        }

        internal AbilityKind? AbilityAt(int index) => Mechanics.ItemOrDefault(index)?.Ability;

        private static bool IsBlank(Kind kind) => kind.Id == "";

        /// <summary>A part has a map by index where the whole has a list. The state's indexes have 16 bits.</summary>
        private static Dictionary<int, Json> EntriesOf(Json[] parts, string key)
        {
            var entries = new Dictionary<int, Json>();
            foreach (var list in parts.Select(part => part[key]))
            {
                for (var index = 0; index < list.Items.Count; index++) entries[index] = list[index];
                foreach (var (text, entry) in list.Fields) entries[IndexOf(text)] = entry;
            }
            return entries;
        }

        private static int IndexOf(string key) =>
            ushort.TryParse(key, out var index) ? index : throw new FormatException($"{key} is no index.");

        private void ReadHeader(Json part)
        {
            Hash = part["hash"].AsString(Hash);
            ReviveRadius = part["reviveRadius"].AsDouble(ReviveRadius);
            Manifest = part["manifest"].AsStringOrNull() ?? Manifest;
            if (part.Has("minWarningTicks")) MinWarningTicks = part["minWarningTicks"].AsInt();
            if (part.Has("theme")) Theme = Json.Parse(part["theme"].AsString());
        }

        private WeaponKind WeaponOf(Json entry) =>
            entry.IsNull ? WeaponKind.Blank : new WeaponKind(entry, Bullets[entry["bullet"].AsInt()]);

        private void AddAbilities(Dictionary<int, Json> entries)
        {
            for (var index = 0; index < Mechanics.Count; index++)
            {
                var (mechanic, entry) = (Mechanics[index], entries.GetValueOrDefault(index, Json.Null));
                if (mechanic.Cause.StartsWith("ability:", StringComparison.Ordinal))
                    mechanic.Ability ??= new AbilityKind(index, mechanic, entry, this);
            }
            foreach (var (index, entry) in entries)
            {
                if (AbilityAt(index) is { } ability && AbilityAt(entry["combo"].AsInt(-1)) is { } next)
                    ability.Combo = new ComboKind(next, entry["comboTicks"].AsInt());
            }
        }
    }
}

namespace Bossroom
{
    /// <summary>A ship as it comes, before any loadout. Speeds are units a second.</summary>
    public sealed class ShipKind : Kind
    {
        internal static readonly ShipKind Blank = new ShipKind(Json.Null, new Kinds());

        internal ShipKind(Json entry, Kinds kinds) : base(entry)
        {
            Role = entry["role"].AsString();
            Radius = entry["radius"].AsDouble();
            Speed = entry["speed"].AsDouble();
            Acceleration = entry["acceleration"].AsDouble();
            DashSpeed = entry["dashSpeed"].AsDouble();
            DashTicks = entry["dashTicks"].AsInt();
            DashCooldownTicks = entry["dashCooldownTicks"].AsInt();
            Hull = entry["hull"].AsLong();
            Shield = entry["shield"].AsLong();
            Disables = (Disables)entry["disables"].AsInt();
            WeaponAbility = kinds.Mechanics.ItemOrDefault(entry["weaponAbility"].AsInt(-1));
            Weapon = WeaponAbility?.AsWeapon
                ?? kinds.Weapons.ItemOrDefault(entry["weapon"].AsInt()) ?? WeaponKind.Blank;
            Abilities = entry["abilities"].ToList(index => kinds.Mechanics[index.AsInt()]);
            Passives = entry["passives"].ToList(index => kinds.Statuses[index.AsInt()]);
        }

        public string Role { get; }
        public double Radius { get; }
        public double Speed { get; }
        public double Acceleration { get; }
        public double DashSpeed { get; }
        public int DashTicks { get; }
        public int DashCooldownTicks { get; }
        public long Hull { get; }
        public long Shield { get; }
        /// <summary>With a <see cref="WeaponAbility"/>, it has that one's name and fires nothing.</summary>
        public WeaponKind Weapon { get; }
        /// <summary>Set if its weapon is an ability.</summary>
        public MechanicKind? WeaponAbility { get; }
        public ReadOnlyList<MechanicKind> Abilities { get; }
        /// <summary>What it never has, such as a dash.</summary>
        public Disables Disables { get; }
        public ReadOnlyList<StatusKind> Passives { get; }
    }
}

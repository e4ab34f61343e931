namespace Bossroom
{
    /// <summary>A ship's gun. It fires <see cref="Count"/> bullets, fanned over <see cref="Spread"/> radians.</summary>
    public sealed class WeaponKind : Kind
    {
        internal static readonly WeaponKind Blank = new WeaponKind(Json.Null, BulletKind.Blank);

        internal WeaponKind(Json entry, BulletKind bullet) : base(entry)
        {
            Bullet = bullet;
            Count = entry["count"].AsInt();
            Spread = entry["spread"].AsDouble();
            CooldownTicks = entry["cooldownTicks"].AsInt();
        }

        internal WeaponKind(MechanicKind ability) : base(ability) =>
            (Bullet, CooldownTicks) = (BulletKind.Blank, ability.CooldownTicks);

        public BulletKind Bullet { get; }
        public int Count { get; }
        public double Spread { get; }
        public int CooldownTicks { get; }
    }
}

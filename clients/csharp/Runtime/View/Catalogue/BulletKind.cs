namespace Bossroom
{
    /// <summary>How a kind of bullet flies, and its art.</summary>
    public sealed class BulletKind : BulletFlight
    {
        internal static readonly BulletKind Blank = new BulletKind(Json.Null);

        internal BulletKind(Json entry)
        {
            Meta = Kind.MetaOf(entry);
            Pierce = entry["pierce"].AsInt();
            Radius = entry["radius"].AsDouble();
            LifeTicks = entry["lifeTicks"].AsInt();
            (Speed, FinalSpeed) = (entry["speed"].AsDouble(), entry["finalSpeed"].AsDouble());
            (Acceleration, Turn) = (entry["acceleration"].AsDouble(), entry["turn"].AsDouble());
            (WaveAmplitude, WaveFrequency) = (entry["waveAmplitude"].AsDouble(), entry["waveFrequency"].AsDouble());
        }

        public Json Meta { get; }
        /// <summary>How many bodies it passes through.</summary>
        public int Pierce { get; }
    }
}

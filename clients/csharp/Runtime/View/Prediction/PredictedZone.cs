namespace Bossroom
{
    /// <summary>A zone of a cast that the server has yet to hear of.</summary>
    internal struct PredictedZone
    {
        public AbilityKind Ability;
        public ZoneArea Area;
        public bool Follows;
        public double ShownTick;
        public double LandTick;
        public double EndTick;
    }
}

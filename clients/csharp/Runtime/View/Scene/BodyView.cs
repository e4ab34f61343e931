namespace Bossroom
{
    /// <summary>A ship, an enemy, an ally or a neutral. Tell them apart by id: the object is used again.</summary>
    public abstract class BodyView
    {
        private protected BodyView() { }

        /// <summary>A ship's is its seat.</summary>
        public int Id { get; internal set; }
        public Point Position { get; internal set; }
        /// <summary>In units a second.</summary>
        public Point Velocity { get; internal set; }
        public double Radius { get; internal set; }
        public ReadOnlyList<StatusView> Statuses { get; } = new();
        /// <summary>Attacks pass through it.</summary>
        public bool Untargetable { get; internal set; }
        /// <summary>The id of the body that carries it, or 0.</summary>
        public int AttachedTo { get; internal set; }
    }

    /// <summary>A status that is in force on a body.</summary>
    public struct StatusView
    {
        public StatusKind Kind { get; internal set; }
        public int Stacks { get; internal set; }
        public double TicksLeft { get; internal set; }
    }
}

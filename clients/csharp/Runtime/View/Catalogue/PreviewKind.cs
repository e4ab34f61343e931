namespace Bossroom
{
    /// <summary>What a cast makes, as far as a client can know before the server has answered.</summary>
    public struct PreviewKind
    {
        private readonly bool hasReach;

        internal PreviewKind(Preview kind, Json entry, Kinds kinds)
        {
            Kind = kind;
            hasReach = entry.Has("reach");
            (Reach, Span) = (entry["reach"].AsDouble(), entry["span"].AsDouble());
            var shape = entry["shape"].AsInt();
            Shape = shape < Names.ZoneShape.Length ? (ZoneShape)shape : ZoneShape.Circle;
            (OnSelf, Follow) = (entry["onSelf"].AsBool(), entry["follow"].AsBool());
            LingerTicks = entry["lingerTicks"].AsInt();
            Bullet = kinds.Bullets.ItemOrDefault(entry["bullet"].AsInt(-1));
            Count = entry["count"].AsInt(1);
        }

        public Preview Kind { get; }
        /// <summary>
        /// A zone's or a beam's, or how far a lunge or a blink goes. Only a slot has an expression's.
        /// </summary>
        public double Reach { get; private set; }
        /// <summary>As a zone's, or a beam's width, or a volley's spread.</summary>
        public double Span { get; private set; }
        public ZoneShape Shape { get; }
        /// <summary>A zone is on its caster, and not on what it is aimed at.</summary>
        public bool OnSelf { get; }
        public bool Follow { get; }
        public int LingerTicks { get; }
        public BulletKind? Bullet { get; }
        public int Count { get; }

        /// <summary>An ability's, with what its expressions came to in this slot.</summary>
        internal static PreviewKind? In(Slot slot, AbilityKind ability)
        {
            if (ability.Preview is not { } preview || slot.Size.Of != ability) return ability.Preview;
            if (!preview.hasReach) preview.Reach = slot.Size.Reach;
            if (preview.Span == 0) preview.Span = slot.Size.Span;
            return preview;
        }
    }
}

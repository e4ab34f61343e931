using System;

namespace Bossroom
{
    /// <summary>How a ship casts an ability.</summary>
    public sealed class AbilityKind
    {
        internal static readonly AbilityKind Blank =
            new AbilityKind(-1, new MechanicKind(Json.Null), Json.Null, new Kinds());

        internal AbilityKind(int index, MechanicKind mechanic, Json entry, Kinds kinds)
        {
            (Index, Mechanic) = (index, mechanic);
            Aim = (Aim)Math.Max(0, Array.IndexOf(Names.Aim, entry["aim"].AsString()));
            Press = (Press)Math.Max(0, Array.IndexOf(Names.Press, entry["press"].AsString()));
            TelegraphTicks = entry["telegraphTicks"].AsInt();
            Endless = entry["endless"].AsBool();
            Charges = entry["charges"].AsInt(1);
            Costs = entry["costs"].ToList(cost =>
                new Cost(cost["meter"].AsString(), cost["amount"].AsDouble(), cost["perSecond"].AsDouble()));
            Status = kinds.Statuses.ItemOrDefault(entry["status"].AsInt(-1));
            Purpose = entry["purpose"].AsString("attack");
            var preview = Array.IndexOf(Names.Preview, entry["preview"].AsString());
            if (preview >= 0) Preview = new PreviewKind((Preview)preview, entry, kinds);
        }

        /// <summary>Its place in <see cref="Kinds.Mechanics"/>, which has its name and its description.</summary>
        public int Index { get; }
        public Aim Aim { get; }
        public Press Press { get; }
        /// <summary>Infinity for any.</summary>
        public double Range => Mechanic.Range == 0 ? double.PositiveInfinity : Mechanic.Range;
        /// <summary>For a charge, the time that it takes to fill.</summary>
        public int TelegraphTicks { get; }
        public int SustainTicks => Mechanic.SustainTicks;
        /// <summary>It is held or toggled, with no limit on its sustain.</summary>
        public bool Endless { get; }
        public int CooldownTicks => Mechanic.CooldownTicks;
        public int Charges { get; }
        public ReadOnlyList<Cost> Costs { get; }
        public ComboKind? Combo { get; internal set; }
        /// <summary>What its caster has for as long as the cast lasts.</summary>
        public StatusKind? Status { get; }
        /// <summary>What bots keep it for.</summary>
        public string Purpose { get; }
        public PreviewKind? Preview { get; }

        internal MechanicKind Mechanic { get; }

        internal bool IsHeld => Press is Press.Hold or Press.Toggle;

        internal bool IsMovement => Preview?.Kind is Bossroom.Preview.Lunge or Bossroom.Preview.Blink;

        /// <summary>
        /// Whether a client can tell where its zone will be. One on its nearest foe is left to the server.
        /// </summary>
        internal bool IsZonePredicted =>
            Preview is { Kind: Bossroom.Preview.Zone } zone && (zone.OnSelf || Aim is Aim.Point or Aim.Self);
    }

    /// <summary>The ability that follows another, and for how long after that one's end.</summary>
    public sealed class ComboKind
    {
        internal ComboKind(AbilityKind next, int withinTicks) => (Next, WithinTicks) = (next, withinTicks);

        public AbilityKind Next { get; }
        public int WithinTicks { get; }
    }
}

namespace Bossroom.Tests;

/// <summary>The motion vectors' formulas for slots.</summary>
internal static class SlotFormulas
{
    public static object Apply(string name, Json args) => name switch
    {
        "castTimes" => CastTimes(AbilityOf(args[0]), args[1].AsDouble()),
        "chargeAt" => new SlotCast(AbilityOf(Json.Map(("telegraphTicks", args[0]))), 0, args[1].AsDouble(), 0)
            .ChargeAt(args[2].AsDouble()),
        "chargesAt" => CoolingSlotOf(args[0]).ChargesAt(args[1].AsDouble()),
        "ticksToWait" => CoolingSlotOf(args[0]).TicksToWait(args[1].AsDouble()),
        "canAfford" => PurseOf(args[1]).CanAfford(AbilityOf(Json.Map(("costs", args[0]))).Costs, 0),
        "pressSlot" => PlayPresses(args[0]),
        _ => throw new InvalidDataException($"There is no formula {name}."),
    };

    /// <summary>A vector's ability has the fields of both its entries in a catalogue.</summary>
    private static AbilityKind AbilityOf(Json json) => FirstAbilityOf(Json.List(json));

    private static AbilityKind FirstAbilityOf(Json abilities)
    {
        var mechanics = abilities.Items.Select(ability =>
            Json.Map(ability.Fields.Select(field => (field.Key, field.Value)).Append(("cause", "ability:any"))));
        var kinds = new Kinds();
        kinds.AddEntries(Json.Map(("mechanics", Json.List(mechanics)), ("abilities", abilities)));
        return kinds.Mechanics[0].Ability!;
    }

    private static Purse PurseOf(Json meters)
    {
        var purse = new Purse();
        foreach (var (name, amount) in meters.Fields)
            purse.Set(name, 0, new MeterCourse { Value = amount.AsDouble(), Max = double.PositiveInfinity });
        return purse;
    }

    private static Slot CoolingSlotOf(Json json) => new()
    {
        Charges = json["charges"].AsInt(),
        CooldownTicks = json["cooldownTicks"].AsDouble(),
        ReadyTick = json["readyTick"].AsDouble(),
        Combo = AbilityOf(Json.Map()),
        ComboEndTick = json["comboEndTick"].AsDouble(),
    };

    private static object CastTimes(AbilityKind ability, double tick)
    {
        var cast = new SlotCast(ability, 0, tick, ability.TelegraphTicks);
        return new { cast.StartTick, cast.ReleaseTick, cast.EndTick };
    }

    private static List<object> PlayPresses(Json presses)
    {
        var ability = FirstAbilityOf(presses["abilities"]);
        var slot = new Slot
        {
            Button = VectorArguments.MemberOf<Button>(presses["button"]),
            Ability = ability,
            Charges = presses["charges"].AsInt(),
            CooldownTicks = ability.CooldownTicks,
            IsBlocked = presses["blocked"].AsBool(),
        };
        var purse = PurseOf(presses["meters"]);
        return [.. presses["isDown"].Items.Select((isDown, step) =>
        {
            var tick = presses["tick"].AsDouble() + step;
            slot.PressSlot(isDown.AsBool(), new Caster(tick, purse));
            if (tick >= slot.Cast?.EndTick) slot.FinishCast(tick);
            var meters = presses["meters"].Fields.Keys.Select(name => (name, (Json)purse.AmountOf(name, tick)));
            return FormOf(slot, Json.Map(meters));
        })];
    }

    private static object FormOf(Slot slot, Json meters) => new
    {
        slot.ReadyTick,
        PressUsed = slot.IsPressUsed,
        Queued = slot.IsQueued,
        Combo = slot.Combo?.Index,
        slot.ComboEndTick,
        Cast = slot.Cast is { } cast
            ? new { Ability = cast.Ability.Index, CastTick = cast.StartTick, cast.ReleaseTick, cast.EndTick }
            : null,
        Meters = meters,
    };

    /// <summary>One that nothing holds back, and that needs nobody to aim at.</summary>
    private sealed record Caster(double Tick, Purse Purse) : ICaster
    {
        public SlotCast? Start(Slot slot, AbilityKind ability) =>
            new SlotCast(ability, ability.CooldownTicks, Tick, ability.TelegraphTicks);

        public void Release(Slot slot, SlotCast cast)
        {
            cast.ReleaseAt(Tick);
            slot.Cast = cast;
        }

        public void Stop(Slot slot, SlotCast cast) => slot.FinishCast(Tick);
    }
}

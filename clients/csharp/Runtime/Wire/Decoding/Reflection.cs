using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Bossroom
{
    /// <summary>The server's description of its classes, which is itself encoded as a state.</summary>
    internal sealed class Reflection
    {
        private readonly Dictionary<int, WireType> classes = new Dictionary<int, WireType>();

        public Reflection(ReadOnlySpan<byte> bytes)
        {
            var description = new Description();
            new StateDecoder(ItsOwnClass(), classes, description).Decode(bytes);
            foreach (var type in description.Items) classes[(int)type.Number("id")] = new WireType(WireKind.Object);
            foreach (var type in description.Items) AddFields(type);
            Root = ClassOf(description.Number("rootType"));
        }

        public WireType Root { get; }

        public StateDecoder DecoderInto(StateObject state) => new StateDecoder(Root, classes, state);

        private static WireType ItsOwnClass()
        {
            var (number, text) = (new WireType(WireKind.Number), new WireType(WireKind.Text));
            var (float64, uint8) = (new WireType(WireKind.Float64), new WireType(WireKind.UInt8));
            var range = Class(("min", float64), ("max", float64), ("bits", uint8), ("mode", uint8));
            var field = Class(
                ("name", text), ("type", text), ("referencedType", number), ("childPrimitive", text),
                ("quantized", range));
            var type = Class(("id", number), ("extendsId", number), ("fields", new WireType(WireKind.List, field)));
            return Class(("types", new WireType(WireKind.List, type)), ("rootType", number));
        }

        private static WireType Class(params (string, WireType)[] fields)
        {
            var type = new WireType(WireKind.Object);
            type.Fields.AddRange(fields);
            return type;
        }

        /// <summary>A class comes after the one that it extends, and that one's fields come first.</summary>
        private void AddFields(Description type)
        {
            var inherited = type.Has("extendsId") ? ClassOf(type.Number("extendsId")).Fields : new();
            var fields = inherited.Concat(type.Items.Select(field => (field.Text("name"), TypeOf(field)))).ToList();
            if (fields.Count > Operation.Delete) throw new InvalidDataException("A class has too many fields.");
            ClassOf(type.Number("id")).Fields.AddRange(fields);
        }

        private WireType TypeOf(Description field)
        {
            if (field.Quantized is { } range)
                return WireType.Quantized(
                    range.Number("min"), range.Number("max"), (int)range.Number("bits"), range.Number("mode") == 1);
            if (!field.Has("referencedType")) return WireType.Primitive(field.Text("type"));
            var id = field.Number("referencedType");
            var item = id < 0 ? WireType.Primitive(field.Text("childPrimitive")) : ClassOf(id);
            return field.Text("type") switch
            {
                "ref" => item,
                "array" => new WireType(WireKind.List, item),
                "map" => new WireType(WireKind.Map, item),
                _ => new WireType(WireKind.Set, item),
            };
        }

        private WireType ClassOf(double id) => classes.TryGetValue((int)id, out var type)
            ? type
            : throw new InvalidDataException($"The handshake has no class {id}.");

        /// <summary>Of the whole, a class, a field or a range. None has more than one list.</summary>
        private sealed class Description : StateObject
        {
            private readonly Dictionary<string, double> numbers = new Dictionary<string, double>();
            private readonly Dictionary<string, string> texts = new Dictionary<string, string>();

            public StateList<Description> Items { get; private set; } = StateList<Description>.Empty;

            public Description? Quantized { get; private set; }

            public bool Has(string field) => numbers.ContainsKey(field);

            public double Number(string field) => numbers.TryGetValue(field, out var number) ? number : 0;

            public string Text(string field) => texts.TryGetValue(field, out var text) ? text : "";

            internal override void SetNumber(string field, double value) => numbers[field] = value;

            internal override void SetText(string field, string value) => texts[field] = value;

            internal override void SetChild(string field, object? value)
            {
                if (value is StateList<Description> items) Items = items;
                else Quantized = value as Description;
            }

            internal override StateObject NewObject(string field) => new Description();

            internal override object NewCollection(string field) => new StateList<Description>();
        }
    }
}

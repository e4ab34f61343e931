using System;
using System.Collections.Generic;
using System.Linq;

namespace Bossroom
{
    /// <summary>What a <see cref="Json"/> holds. Only the server's answers hold <c>Bytes</c>.</summary>
    public enum JsonKind { Null, Boolean, Number, Text, List, Map, Bytes }

    /// <summary>
    /// Plain data that never changes, such as a definition's <c>meta</c>. Reading never throws: what is missing is
    /// <see cref="Null"/>, and what is of another kind gives the fallback, as in <c>meta["art"]["size"].AsInt(1)</c>.
    /// </summary>
    public sealed class Json
    {
        public static readonly Json Null = new Json(JsonKind.Null);

        private static readonly Json True = new Json(JsonKind.Boolean, 1);
        private static readonly Json False = new Json(JsonKind.Boolean);
        private static readonly Dictionary<string, Json> NoFields = new Dictionary<string, Json>();

        private readonly double number;
        private readonly object? content;

        private Json(JsonKind kind, double number = 0, object? content = null)
        {
            Kind = kind;
            this.number = number;
            this.content = content;
        }

        public JsonKind Kind { get; }

        public bool IsNull => Kind == JsonKind.Null;

        /// <summary>A list's items, or none.</summary>
        public IReadOnlyList<Json> Items => content as Json[] ?? Array.Empty<Json>();

        /// <summary>A map's fields in their order, or none.</summary>
        public IReadOnlyDictionary<string, Json> Fields => content as Dictionary<string, Json> ?? NoFields;

        /// <summary>How many items or fields it has.</summary>
        public int Count => Items.Count + Fields.Count;

        internal ReadOnlySpan<byte> Bytes => content as byte[];

        public Json this[string key] => Fields.TryGetValue(key, out var value) ? value : Null;

        public Json this[int index] => index >= 0 && index < Items.Count ? Items[index] : Null;

        public static implicit operator Json(bool value) => value ? True : False;

        public static implicit operator Json(double value) => new Json(JsonKind.Number, value);

        public static implicit operator Json(string? value) => value == null ? Null : new Json(JsonKind.Text, 0, value);

        /// <exception cref="FormatException">The text is not JSON.</exception>
        public static Json Parse(string text) => JsonParser.Parse(text);

        /// <summary>Makes a list, as in <c>Json.List(1, "two")</c>.</summary>
        public static Json List(params Json[] items) => List(items.AsEnumerable());

        public static Json List(IEnumerable<Json?> items) =>
            new Json(JsonKind.List, 0, items.Select(item => item ?? Null).ToArray());

        /// <summary>Makes a map, as in <c>Json.Map(("x", 1), ("y", 2))</c>. A field that is null is left out.</summary>
        public static Json Map(params (string Key, Json? Value)[] fields) =>
            Map(fields.Where(field => field.Value?.IsNull == false).Select(field => (field.Key, field.Value!)));

        /// <summary>Makes a map with every one of these fields. Of two with one key, the later holds.</summary>
        public static Json Map(IEnumerable<(string Key, Json Value)> fields)
        {
            var map = new Dictionary<string, Json>();
            foreach (var (key, value) in fields) map[key] = value ?? Null;
            return new Json(JsonKind.Map, 0, map);
        }

        public bool Has(string key) => !this[key].IsNull;

        public bool AsBool(bool fallback = false) => Kind == JsonKind.Boolean ? number != 0 : fallback;

        public double AsDouble(double fallback = 0) => Kind == JsonKind.Number ? number : fallback;

        public long AsLong(long fallback = 0) => Kind == JsonKind.Number ? (long)number : fallback;

        public int AsInt(int fallback = 0) => (int)Math.Clamp(AsDouble(fallback), int.MinValue, int.MaxValue);

        public string AsString(string fallback = "") => content as string ?? fallback;

        public string? AsStringOrNull() => content as string;

        /// <summary>As JSON text.</summary>
        public override string ToString() => JsonWriter.Write(this);

        internal ReadOnlyList<T> ToList<T>(Func<Json, T> read) => new ReadOnlyList<T>(Items.Select(read));

        internal static Json OfBytes(byte[] bytes) => new Json(JsonKind.Bytes, 0, bytes);

        /// <summary>For text that anyone may have sent, such as a proxy's error page.</summary>
        internal static Json ParseOrNull(string text)
        {
            try
            {
                return Parse(text);
            }
            catch (FormatException)
            {
                return Null;
            }
        }
    }
}

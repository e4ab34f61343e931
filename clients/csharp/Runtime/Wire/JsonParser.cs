using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Bossroom
{
    /// <summary>Reads JSON text. .NET Standard has no parser of its own.</summary>
    internal sealed class JsonParser
    {
        /// <summary>A stack that overflows cannot be caught.</summary>
        internal const int MaxDepth = 128;

        private readonly string text;
        private int at;

        private JsonParser(string text) => this.text = text;

        public static Json Parse(string text)
        {
            var parser = new JsonParser(text);
            var value = parser.ReadValue(0);
            parser.SkipSpace();
            return parser.at == text.Length ? value : throw parser.Expected("the end");
        }

        private Json ReadValue(int depth)
        {
            if (depth > MaxDepth) throw Expected("less nesting");
            if (Take("{")) return ReadMap(depth + 1);
            if (Take("[")) return ReadList(depth + 1);
            if (Take("\"")) return ReadText();
            if (Take("true")) return true;
            if (Take("false")) return false;
            return Take("null") ? Json.Null : ReadNumber();
        }

        private Json ReadMap(int depth)
        {
            var fields = new List<(string, Json)>();
            while (!Take("}"))
            {
                if (fields.Count > 0) Require(",");
                Require("\"");
                var key = ReadText();
                Require(":");
                fields.Add((key, ReadValue(depth)));
            }
            return Json.Map(fields);
        }

        private Json ReadList(int depth)
        {
            var items = new List<Json>();
            while (!Take("]"))
            {
                if (items.Count > 0) Require(",");
                items.Add(ReadValue(depth));
            }
            return Json.List(items);
        }

        private string ReadText()
        {
            var read = new StringBuilder();
            for (var next = Next(); next != '"'; next = Next()) read.Append(next == '\\' ? ReadEscape() : next);
            return read.ToString();
        }

        private char ReadEscape()
        {
            var letter = Next();
            var known = "\"\\/bfnrt".IndexOf(letter);
            if (known >= 0) return "\"\\/\b\f\n\r\t"[known];
            if (letter != 'u' || at + 4 > text.Length) throw Expected("an escape");
            at += 4;
            return (char)ushort.Parse(text.AsSpan(at - 4, 4), NumberStyles.HexNumber, CultureInfo.InvariantCulture);
        }

        private Json ReadNumber()
        {
            var start = at;
            while (at < text.Length && "0123456789+-.eE".Contains(text[at])) at++;
            var digits = text.AsSpan(start, at - start);
            var isNumber = double.TryParse(digits, NumberStyles.Float, CultureInfo.InvariantCulture, out var number);
            return isNumber ? number : throw Expected("a value");
        }

        private char Next() => at < text.Length ? text[at++] : throw Expected("more");

        private void SkipSpace()
        {
            while (at < text.Length && text[at] is ' ' or '\t' or '\n' or '\r') at++;
        }

        private bool Take(string token)
        {
            SkipSpace();
            var isNext = string.CompareOrdinal(text, at, token, 0, token.Length) == 0;
            if (isNext) at += token.Length;
            return isNext;
        }

        private void Require(string token)
        {
            if (!Take(token)) throw Expected(token);
        }

        private FormatException Expected(string what) =>
            new FormatException($"This is not JSON: expected {what} at character {at}.");
    }
}

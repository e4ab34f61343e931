using System;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Bossroom
{
    /// <summary>Writes JSON text. As in JavaScript, a number that is not finite is <c>null</c>.</summary>
    internal static class JsonWriter
    {
        public static string Write(Json value) => value.Kind switch
        {
            JsonKind.Boolean => value.AsBool() ? "true" : "false",
            JsonKind.Number when double.IsFinite(value.AsDouble()) =>
                value.AsDouble().ToString("R", CultureInfo.InvariantCulture),
            JsonKind.Text => Quote(value.AsString()),
            JsonKind.Bytes => Quote(Convert.ToBase64String(value.Bytes)),
            JsonKind.List => "[" + string.Join(",", value.Items.Select(Write)) + "]",
            JsonKind.Map =>
                "{" + string.Join(",", value.Fields.Select(field => Quote(field.Key) + ":" + Write(field.Value))) + "}",
            _ => "null",
        };

        private static string Quote(string text)
        {
            var quoted = new StringBuilder("\"");
            foreach (var letter in text)
            {
                if (letter is '"' or '\\') quoted.Append('\\').Append(letter);
                else if (letter < ' ') quoted.Append("\\u").Append(((int)letter).ToString("x4", null));
                else quoted.Append(letter);
            }
            return quoted.Append('"').ToString();
        }
    }
}

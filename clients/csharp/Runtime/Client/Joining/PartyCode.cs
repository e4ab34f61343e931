using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace Bossroom
{
    /// <summary>The characters that a private party is joined with.</summary>
    public static class PartyCode
    {
        private const RegexOptions AnyCase = RegexOptions.IgnoreCase | RegexOptions.CultureInvariant;
        /// <summary>A code in a message is one word, two halves or three pairs.</summary>
        private const int MaxGroups = 3;
        private const int WideOffset = 0xFEE0;

        /// <summary>
        /// The code in what a person typed or pasted: the code however it is spaced, a link, or a message.
        /// </summary>
        public static string? FindPartyCode(string typed)
        {
            var words = WordsOf(typed);
            if (IsCode(string.Concat(words))) return string.Concat(words).ToUpperInvariant();
            // Of equals the last, since a message starts with its sender's name.
            return CandidatesIn(words).OrderBy(candidate => candidate.Score).LastOrDefault().Code;
        }

        private static string[] WordsOf(string typed)
        {
            // A link that has been through a chat's redirect has its punctuation escaped.
            var text = Regex.Replace(Regex.Replace(Plain(typed), @"\p{Cf}", ""), "%(25)*[0-9A-F]{2}", " ", AnyCase);
            var link = Regex.Match(text, "[?&]party=([^&#]+)");
            var words = Regex.Matches(link.Success ? link.Groups[1].Value : text, "[A-Za-z0-9]+");
            return words.Select(word => word.Value).ToArray();
        }

        /// <summary>East Asian keyboards type wide letters. Not every runtime can normalize Unicode.</summary>
        private static string Plain(string typed) =>
            Regex.Replace(typed, @"[\uFF01-\uFF5E]", wide => ((char)(wide.Value[0] - WideOffset)).ToString());

        /// <summary>
        /// Every code that a server makes has letters and digits, so no word or number is taken for one.
        /// </summary>
        private static IEnumerable<(string Code, int Score)> CandidatesIn(string[] words)
        {
            for (var start = 0; start < words.Length; start++)
            {
                for (var count = 1; count <= MaxGroups && start + count <= words.Length; count++)
                {
                    var groups = words.AsSpan(start, count).ToArray();
                    var code = string.Concat(groups);
                    var isEven = groups.All(group => group.Length * groups.Length == Constants.CodeLength);
                    if (!isEven || !IsCode(code) || !code.Any(char.IsDigit) || code.All(char.IsDigit)) continue;
                    yield return (code.ToUpperInvariant(), ScoreOf(groups, words.Take(start).TakeLast(2)));
                }
            }
        }

        private static bool IsCode(string text) =>
            text.Length == Constants.CodeLength && text.ToUpperInvariant().All(Constants.CodeCharacters.Contains);

        /// <summary>In "the 2nd one is ap2 3s9", both halves of only one pair have a digit.</summary>
        private static int ScoreOf(string[] groups, IEnumerable<string> wordsBefore)
        {
            var isAnnounced = Regex.IsMatch(string.Join(" ", wordsBefore), @"\b(code|party)( is)?$", AnyCase);
            var isInCapitals = !string.Concat(groups).Any(char.IsLower);
            var plainWords = groups.Count(group => !group.Any(char.IsDigit));
            return (isAnnounced ? 8 : 0) + (isInCapitals ? 4 : 0) + (groups.Length == 1 ? 3 : 2 - plainWords);
        }
    }
}

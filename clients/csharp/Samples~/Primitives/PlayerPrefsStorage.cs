#nullable enable
using UnityEngine;

namespace Bossroom.Samples
{
    /// <summary>
    /// Lets <c>Resume</c> get the seat back after a restart. Copies of a game on one machine share it.
    /// </summary>
    public sealed class PlayerPrefsStorage : ITokenStorage
    {
        public string? GetItem(string key) => PlayerPrefs.GetString(key);

        public void SetItem(string key, string value)
        {
            PlayerPrefs.SetString(key, value);
            // Unity would save only as the game quits, and so not if it crashes.
            PlayerPrefs.Save();
        }

        public void RemoveItem(string key) => PlayerPrefs.DeleteKey(key);
    }
}

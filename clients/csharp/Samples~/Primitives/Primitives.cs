#nullable enable
using System.Collections.Generic;
using UnityEngine;

namespace Bossroom.Samples
{
    /// <summary>
    /// Draws discs and bars in the server's units, the later on top, with objects that it uses again.
    /// </summary>
    public sealed class Primitives
    {
        private const float UnitsPerMetre = 50;

        private readonly Pool discs;
        private readonly Pool bars;
        private int order;

        public Primitives(Transform parent)
        {
            discs = new Pool(PrimitiveType.Sphere, parent);
            bars = new Pool(PrimitiveType.Quad, parent);
        }

        /// <summary>The server's y points down the screen, and Unity's up.</summary>
        public static Vector3 ToUnity(Point point) => new Vector3(Metres(point.X), -Metres(point.Y), 0);

        public static Point FromUnity(Vector3 at) => new Point(at.x * UnitsPerMetre, -at.y * UnitsPerMetre);

        public void Disc(Point centre, double radius, Color color) =>
            Show(discs, centre, 0, 2 * radius, 2 * radius, color);

        public void Bar(Point from, Point to, double width, Color color) =>
            Show(bars, (from + to) * 0.5, from.AngleTo(to), from.DistanceTo(to), width, color);

        /// <summary>Hides whatever this frame has not used.</summary>
        public void EndFrame()
        {
            discs.HideRest();
            bars.HideRest();
            order = 0;
        }

        private static float Metres(double units) => (float)units / UnitsPerMetre;

        private void Show(Pool pool, Point centre, double angle, double length, double width, Color color)
        {
            var shape = pool.Next();
            shape.transform.position = ToUnity(centre);
            shape.transform.rotation = Quaternion.Euler(0, 0, -(float)angle * Mathf.Rad2Deg);
            shape.transform.localScale = new Vector3(Metres(length), Metres(width), 0.01f);
            shape.material.color = color;
            shape.sortingOrder = order++;
        }

        private sealed class Pool
        {
            private readonly PrimitiveType type;
            private readonly Transform parent;
            private readonly Material material = new Material(Shader.Find("Sprites/Default"));
            private readonly List<Renderer> shapes = new List<Renderer>();
            private int used;

            public Pool(PrimitiveType type, Transform parent)
            {
                this.type = type;
                this.parent = parent;
            }

            public Renderer Next()
            {
                if (used == shapes.Count) shapes.Add(Create());
                shapes[used].enabled = true;
                return shapes[used++];
            }

            public void HideRest()
            {
                for (var index = used; index < shapes.Count; index++) shapes[index].enabled = false;
                used = 0;
            }

            private Renderer Create()
            {
                var made = GameObject.CreatePrimitive(type);
                Object.Destroy(made.GetComponent<Collider>());
                made.transform.SetParent(parent);
                var shape = made.GetComponent<Renderer>();
                shape.sharedMaterial = material;
                return shape;
            }
        }
    }
}

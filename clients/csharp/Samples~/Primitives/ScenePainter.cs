#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Bossroom.Samples
{
    /// <summary>Paints any pack's scene. A game of your own would choose its art by each kind's id or meta.</summary>
    public sealed class ScenePainter
    {
        private const double LineWidth = 4;
        private const double WallsInView = 1400;
        private const int ArcPieces = 40;

        private static readonly Color Own = new Color(0.4f, 1, 0.6f);
        private static readonly Color Friendly = new Color(0.35f, 0.7f, 1);
        private static readonly Color Hostile = new Color(1, 0.35f, 0.3f);
        private static readonly Color Stone = new Color(0.45f, 0.47f, 0.55f);

        private readonly Primitives draw;
        private readonly List<Segment> nearWalls = new List<Segment>();

        public ScenePainter(Primitives draw) => this.draw = draw;

        public void Paint(Scene scene, int seat)
        {
            PaintBounds(scene.Bounds);
            if (scene.BodyById(seat) is { } own) PaintWalls(scene, own.Position);
            foreach (var zone in scene.Zones) PaintZone(zone);
            foreach (var obstacle in scene.Obstacles) draw.Disc(obstacle.Position, obstacle.Radius, Stone);
            foreach (var neutral in scene.Neutrals) PaintBody(neutral, Color.white);
            foreach (var ally in scene.Allies) PaintBody(ally, Friendly);
            foreach (var enemy in scene.Enemies) PaintBody(enemy, Hostile);
            foreach (var ship in scene.Ships) PaintShip(ship, ship.Id == seat ? Own : Friendly);
            foreach (var beam in scene.Beams) PaintBeam(beam);
            foreach (var bullet in scene.Bullets) draw.Disc(bullet.Position, bullet.Radius, ColorOf(bullet.Seat));
        }

        private static Color ColorOf(int attackSeat) => attackSeat == 0 ? Hostile : Friendly;

        /// <summary>A warning grows stronger until it goes live.</summary>
        private static Color Fading(Color color, double progress) =>
            new Color(color.r, color.g, color.b, progress < 1 ? 0.1f + 0.3f * (float)progress : 0.7f);

        private void PaintBounds(Bounds bounds)
        {
            var (centre, x, y) = (bounds.Position, bounds.HalfWidth, bounds.HalfHeight);
            if (bounds.Shape == BoundsShape.Circle)
            {
                PaintArc(centre, x, 0, 2 * Math.PI, LineWidth, Stone);
                return;
            }
            for (var side = -1; side <= 1; side += 2)
            {
                draw.Bar(centre + new Point(-x, side * y), centre + new Point(x, side * y), LineWidth, Stone);
                draw.Bar(centre + new Point(side * x, -y), centre + new Point(side * x, y), LineWidth, Stone);
            }
        }

        private void PaintWalls(Scene scene, Point centre)
        {
            nearWalls.Clear();
            scene.WallsIn()?.Near(centre, WallsInView, nearWalls);
            foreach (var wall in nearWalls) draw.Bar(wall.From, wall.To, Math.Max(LineWidth, 2 * wall.Radius), Stone);
        }

        private void PaintZone(ZoneView zone)
        {
            var color = Fading(zone.Advice == ZoneAdvice.Stand ? Own : ColorOf(zone.Seat), zone.Progress);
            var area = zone.Area;
            var (centre, reach, span) = (area.Position, area.Reach, area.Span);
            switch (area.Shape)
            {
                case ZoneShape.Ring:
                    PaintArc(centre, (reach + span) / 2, 0, 2 * Math.PI, reach - span, color);
                    break;
                case ZoneShape.Cone:
                    PaintArc(centre, reach / 2, area.Angle - span / 2, span, reach, color);
                    break;
                case ZoneShape.Line:
                    draw.Bar(centre, centre.PointAt(area.Angle, reach), span, color);
                    break;
                default:
                    draw.Disc(centre, reach, color);
                    break;
            }
        }

        private void PaintArc(Point centre, double radius, double start, double sweep, double width, Color color)
        {
            for (var piece = 0; piece < ArcPieces; piece++)
            {
                var from = centre.PointAt(start + sweep * piece / ArcPieces, radius);
                draw.Bar(from, centre.PointAt(start + sweep * (piece + 1) / ArcPieces, radius), width, color);
            }
        }

        private void PaintBeam(BeamView beam)
        {
            var end = beam.Position.PointAt(beam.Angle, beam.Length);
            draw.Bar(beam.Position, end, beam.Width, Fading(ColorOf(beam.Seat), beam.Progress));
        }

        private void PaintBody(EnemyView body, Color color)
        {
            draw.Disc(body.Position, body.Radius, color);
            var start = body.Position + new Point(-body.Radius, -body.Radius - 10);
            var health = (double)body.Hp / Math.Max(1, body.MaxHp);
            draw.Bar(start, start + new Point(2 * body.Radius * health, 0), LineWidth, color);
        }

        private void PaintShip(ShipView ship, Color color)
        {
            draw.Disc(ship.Position, ship.Radius, ship.Downed ? Stone : color);
            draw.Bar(ship.Position, ship.Position.PointAt(ship.Aim, 1.6 * ship.Radius), LineWidth, Color.white);
        }
    }
}

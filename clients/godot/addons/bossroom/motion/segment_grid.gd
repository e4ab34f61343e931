extends RefCounted
## Walls by grid cell. Only a speed-up: testing every wall, in order, gives the same result.

const CELL_SIZE := 128.0
const HALF_DIAGONAL := CELL_SIZE * sqrt(0.5)

var segments: Array[BossroomSegment]
var columns: int
## Row by row. Each holds indexes into [member segments].
var cells: Array[PackedInt32Array]
var _rows: int
var _min_x: float
var _min_y: float


func _init(all: Array[BossroomSegment], half_width: float, half_height: float) -> void:
	segments = all
	_min_x = -clampf(half_width, 0.0, BossroomProtocol.WORLD_HALF_SIZE)
	_min_y = -clampf(half_height, 0.0, BossroomProtocol.WORLD_HALF_SIZE)
	columns = floori(-2.0 * _min_x / CELL_SIZE) + 1
	_rows = floori(-2.0 * _min_y / CELL_SIZE) + 1
	cells.resize(columns * _rows)
	for index: int in all.size():
		_add(all[index], index)


func column_of(x: float) -> int:
	return clampi(floori((x - _min_x) / CELL_SIZE), 0, columns - 1)


func row_of(y: float) -> int:
	return clampi(floori((y - _min_y) / CELL_SIZE), 0, _rows - 1)


func _add(wall: BossroomSegment, index: int) -> void:
	var first_row := row_of(minf(wall.y1, wall.y2) - wall.radius)
	var last_row := row_of(maxf(wall.y1, wall.y2) + wall.radius)
	var last_column := column_of(maxf(wall.x1, wall.x2) + wall.radius)
	for column: int in range(column_of(minf(wall.x1, wall.x2) - wall.radius), last_column + 1):
		for row: int in range(first_row, last_row + 1):
			var normal := wall.normal_at(_min_x + (column + 0.5) * CELL_SIZE, _min_y + (row + 0.5) * CELL_SIZE)
			if normal.gap <= HALF_DIAGONAL:
				cells[row * columns + column].append(index)

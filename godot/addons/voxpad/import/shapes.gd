@tool
## Makes collision shapes.


static func box(bounds: AABB) -> CollisionShape3D:
	var shape := BoxShape3D.new()
	shape.size = bounds.size
	return _holder("box", shape, bounds.get_center())


## [param numbers] are the X, Y and Z of each corner. It reaches [param margin] beyond them.
static func wedge(numbers: Array, margin: float) -> CollisionShape3D:
	var points := PackedVector3Array()
	for index: int in range(0, numbers.size(), 3):
		var corner := Vector3(numbers[index], numbers[index + 1], numbers[index + 2])
		points.append(corner)
		for way: Vector3 in [Vector3.RIGHT, Vector3.UP, Vector3.BACK] if margin else []:
			points.append_array([corner + way * margin, corner - way * margin])
	var shape := ConvexPolygonShape3D.new()
	# Jolt rounds edges off by this much, which would bare the noses of the steps.
	shape.margin = 0.0
	shape.points = points
	return _holder("wedge", shape, Vector3.ZERO)


static func surface(mesh: ImporterMesh) -> CollisionShape3D:
	var arrays := mesh.get_surface_arrays(0)
	var corners: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
	var faces := PackedVector3Array()
	for index: int in arrays[Mesh.ARRAY_INDEX]:
		faces.append(corners[index])
	var shape := ConcavePolygonShape3D.new()
	shape.set_faces(faces)
	return _holder("solid", shape, Vector3.ZERO)


static func _holder(name: String, shape: Shape3D, position: Vector3) -> CollisionShape3D:
	var holder := CollisionShape3D.new()
	holder.name = name
	holder.shape = shape
	holder.position = position
	return holder
